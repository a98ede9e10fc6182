import { listAt, valueAt, type Path, type Value } from '../document/value';
import { entryRule, unlisted } from '../permissions/list-rules';
import { COMMON_TOOLS } from '../tools/tool-name';
import type { Confined } from '../permissions/access';
import type { Grants } from '../permissions/grants';
import type { Answer, Rule } from '../permissions/policy';
import type { Origin } from '../resolve/merge';

/** An item's fields, as a client's rules read them. */
export interface Written {
  name: string;
  /** Its file's path from its project's top, and that file's text. */
  path: string;
  text: string;
  fields: Value;
  originOf: (path: Path) => Origin;
}

export interface PolicyAgent extends Written {
  /** Its lists, in canonical names. Absent for a manifest, whose lists hold whatever the client is. */
  grants?: Grants;
  isInPlugin: boolean;
  /** The file is written for another client. */
  isForeign: boolean;
}

/** What a client has loaded of a project. Files come from the weakest to the strongest. */
export interface PolicyInput {
  /** Absent for the main agent. */
  agent?: PolicyAgent;
  settings: readonly Written[];
  servers: readonly Written[];
}

export interface ClientPolicy extends Confined {
  /** Other agents cannot hand work to it. */
  isMainOnly?: boolean;
  /** When another agent has called it, it can call no further one. */
  isLeaf?: boolean;
  /** Whose hooks do not run. */
  withoutHooks?: 'all' | 'own';
}

/** A rule that the client has by itself. */
export function builtInRule(
  tools: readonly string[],
  answer: Answer,
  note: string,
  inputs?: Rule['inputs'],
): Rule {
  return { tools, answer, note, inputs };
}

const RARE_TOOLS = ['PowerShell', 'Monitor', 'MultiEdit'];

/** Denies the usual tools that a client does not have. */
export function absentTools(label: string, present: readonly string[]): Rule {
  const tools = [...COMMON_TOOLS, ...RARE_TOOLS].filter((tool) => !present.includes(tool));
  return { tools, answer: 'deny', lack: 'absent', note: `${label} has no such tool.` };
}

/** A setting from the strongest file that has it. */
export function settingIn(
  files: readonly Written[],
  path: Path,
): { value: Value; origin: Origin } | undefined {
  const file = files.findLast(({ fields }) => valueAt(fields, path) !== undefined);
  return file && { value: valueAt(file.fields, path) ?? null, origin: file.originOf(path) };
}

/** The texts of a list that adds up over the files. */
export function entriesIn(
  files: readonly Written[],
  path: Path,
): { entry: string; origin: Origin }[] {
  return files.flatMap(({ fields, originOf }) =>
    listAt(fields, path).flatMap((entry, index) =>
      typeof entry === 'string' ? { entry, origin: originOf([...path, index]) } : [],
    ),
  );
}

/** For servers that list the only tools that they offer, and those that they hold back. */
export function serverFilters(
  servers: readonly Written[],
  onlyKey: string,
  exceptKey: string,
): Rule[] {
  return servers.flatMap((server) => {
    const rules = (key: string, answer: Answer): Rule[] =>
      entriesIn([server], [key]).map(({ entry, origin }) =>
        entryRule({ entry: `mcp__${server.name}__${entry}`, origin }, answer),
      );
    const rest = { ...unlisted(server.originOf([onlyKey])), tools: [`mcp__${server.name}__*`] };
    const hasList = valueAt(server.fields, [onlyKey]) !== undefined;
    return [...rules(exceptKey, 'deny'), ...(hasList ? [...rules(onlyKey, 'allow'), rest] : [])];
  });
}
