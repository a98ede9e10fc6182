import type { Operation } from '../../document/edit/operation';
import { stemOf } from '../../document/file-path';
import type { Source } from '../../document/source';
import { entriesAt, isMap, setKey, textAt, valueAt, type ValueMap } from '../../document/value';
import type { Context, NeighbourEdit, Rename } from '../../formats/format';

export const CONFIG_FILE = /^((?:.*?\/)??)(\.opencode\/)?opencode\.jsonc?$/;
export const AGENT_FILE = /^((?:.*\/)?)\.opencode\/(?:agents?|modes?)\/(.+)\.md$/i;

export const CONFIG_NAMES = ['', '.opencode/'].flatMap((folder) => [
  `${folder}opencode.json`,
  `${folder}opencode.jsonc`,
]);
const AGENT_FOLDERS = ['agent', 'agents', 'mode', 'modes'];

/** The project's configuration files, the weakest first. */
export function configsOf({ claim, neighbours }: Context): Source[] {
  return claim ? CONFIG_NAMES.flatMap((name) => neighbours.source(claim.project + name) ?? []) : [];
}

/** An agent file's `name`, or else its path in the agents' folder. */
export function nameOfFile({ path, fields }: Source): string {
  return textAt(fields, ['name']) ?? AGENT_FILE.exec(path)?.[2] ?? stemOf(path);
}

export function namesOfFiles({ claim, neighbours }: Context): string[] {
  if (!claim) return [];
  return AGENT_FOLDERS.flatMap((folder) => neighbours.under(`${claim.project}.opencode/${folder}/`))
    .flatMap((path) => (path.endsWith('.md') && neighbours.source(path)) || [])
    .map(nameOfFile);
}

/** Maps merge key by key, and the later value wins. */
export function mergeDeep(base: ValueMap, over: ValueMap): ValueMap {
  const merged = { ...base };
  for (const [key, value] of Object.entries(over)) {
    const under = valueAt(base, [key]);
    setKey(merged, key, isMap(under) && isMap(value) ? mergeDeep(under, value) : value);
  }
  return merged;
}

export function followInConfig({ from, to }: Rename, context: Context): NeighbourEdit[] {
  return configsOf(context).map(({ path, fields }) => {
    const callers = [[], ...entriesAt(fields, ['agent']).map(([name]) => ['agent', name])];
    const operations = [
      ...callers.map((caller) => [...caller, 'permission', 'task']),
      ['agent'],
    ].map((map): Operation => ({ type: 'rename', path: [...map, from], key: to }));
    if (fields.default_agent === from)
      operations.push({ type: 'set', path: ['default_agent'], value: to });
    return {
      path,
      operations: operations.filter((edit) => valueAt(fields, edit.path) !== undefined),
    };
  });
}
