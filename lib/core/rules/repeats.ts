import { listAt, textAt, type Path, type Value } from '../document/value';

/** The entries of a list whose `key` says what an earlier entry's does. */
export function repeatsIn(root: Value, list: Path, key: string): { path: Path; text: string }[] {
  const seen = new Set<string>();
  return listAt(root, list).flatMap((entry, index) => {
    const text = textAt(entry, [key]);
    if (text === undefined) return [];
    const isRepeat = seen.has(text);
    seen.add(text);
    return isRepeat ? { path: [...list, index, key], text } : [];
  });
}
