import { formatPatch, structuredPatch } from 'diff';
import type { FileMap } from '../document/parse';

/** What `git apply` needs to turn one set of files into another. */
export function patchBetween(before: FileMap, after: FileMap): string {
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  return paths
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => {
      const [isCreate, isDelete] = [!before.has(path), !after.has(path)];
      const names = [
        isCreate ? '/dev/null' : `a/${path}`,
        isDelete ? '/dev/null' : `b/${path}`,
      ] as const;
      const patch = structuredPatch(
        ...names,
        before.get(path) ?? '',
        after.get(path) ?? '',
        undefined,
        undefined,
        { context: 3 },
      );
      return formatPatch({ ...patch, isGit: true, isCreate, isDelete });
    })
    .join('');
}
