// OpenCode merges its files before it reads their rules, and a key keeps the place that it had first.
import { entriesAt, isMap, valueAt, type Path, type Value } from '../../document/value';
import type { Written } from '../../formats/client-policy';
import type { Answer } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';

export interface Setting {
  key: string;
  pattern: string;
  answer: Answer;
  origin: Origin;
}

/** A key's one answer, or its answers by pattern. */
type Entry = Setting | Map<string, Setting>;
type Permissions = Map<string, Entry>;

function answerOf(word: Value | undefined): Answer | undefined {
  if (typeof word === 'boolean') return word ? 'allow' : 'deny';
  return word === 'allow' || word === 'ask' || word === 'deny' ? word : undefined;
}

function entryAt({ fields, originOf }: Written, key: string, place: Path): [string, Entry][] {
  const settingAt = (pattern: string, path: Path): Setting[] => {
    const answer = answerOf(valueAt(fields, path));
    return answer ? [{ key, pattern, answer, origin: originOf(path) }] : [];
  };
  if (!isMap(valueAt(fields, place))) return settingAt('*', place).map((one) => [key, one]);
  const settings = entriesAt(fields, place).flatMap(([pattern]) =>
    settingAt(pattern, [...place, pattern]),
  );
  return [[key, new Map(settings.map((one) => [one.pattern, one]))]];
}

/** The older `tools` map. */
function switchesOf(file: Written): [string, Entry][] {
  return entriesAt(file.fields, ['tools']).flatMap(([name]) =>
    entryAt(file, /^(write|patch)$/.test(name) ? 'edit' : name, ['tools', name]),
  );
}

function permissionsOf(file: Written): [string, Entry][] {
  if (!isMap(valueAt(file.fields, ['permission']))) return entryAt(file, '*', ['permission']);
  return entriesAt(file.fields, ['permission']).flatMap(([key]) =>
    entryAt(file, key, ['permission', key]),
  );
}

/** Two maps of patterns are merged. Anything else replaces what was there. */
function merged(entries: readonly [string, Entry][]): Setting[] {
  const all: Permissions = new Map();
  for (const [key, entry] of entries) {
    const earlier = all.get(key);
    const areMaps = earlier instanceof Map && entry instanceof Map;
    all.set(key, areMaps ? new Map([...earlier, ...entry]) : entry);
  }
  return [...all.values()].flatMap((entry) => (entry instanceof Map ? [...entry.values()] : entry));
}

/** In order. The switches of all files come first. */
export function projectSettings(files: readonly Written[]): Setting[] {
  return merged([...files.flatMap(switchesOf), ...files.flatMap(permissionsOf)]);
}

/** In order. Each file's switches become permissions before the files are merged. */
export function agentSettings(files: readonly Written[]): Setting[] {
  return merged(
    files.flatMap((file) => [...new Map([...switchesOf(file), ...permissionsOf(file)])]),
  );
}
