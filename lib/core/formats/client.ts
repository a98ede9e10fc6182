import type { Operation } from '../document/edit/operation';
import type { Path, Value } from '../document/value';
import type { CallType } from '../kinds/kind';
import type { ToolLimits } from '../tools/algebra';
import type { ClientPolicy, PolicyInput } from './client-policy';
import type { ClientRun } from './client-run';
import type { ItemSpelling } from './exporting/item-spelling';
import type { Target } from './exporting/target';
import type { ClientFormat, ItemKind, Neighbours } from './format';
import type { Take } from './loading';
import type { ToolTable } from './tool-table';

/** Values of a setting that trust an agent equally. `undefined` is the setting left out. */
export type Rung = readonly (Value | undefined)[];

export const GRANT: readonly Rung[] = [[false, undefined], [true]];
export const GUARD: readonly Rung[] = [[true], [false, undefined]];

/** What a change of the client's settings means for what an agent may do. */
export interface Settings {
  /** Keys that give no access: what the agent is called, how it thinks, and for how long. */
  harmless?: readonly string[];
  /** Keys that spell the agent's tool limits, which are compared by what they mean. */
  limits?: readonly string[];
  /** By a setting's dotted path: its values, from the strictest to the most trusting. */
  scales?: Readonly<Record<string, readonly Rung[]>>;
  /** Dotted paths of lists, each entry of which gives access. */
  grants?: readonly string[];
  /** Keys that hold an agent back, and that are not read as lists of tools. */
  restraints?: readonly string[];
  /** Keys that do not hold for a plugin's agent. */
  notInPlugins?: readonly string[];
  /** The key of the agent's own MCP servers. */
  serversKey?: string;
}

/** From an agent's earlier name to its later one. */
export type Renames = ReadonlyMap<string, string>;

/** A key that looks like a limit, and that the client passes over. */
export interface IgnoredLimit {
  /** What the message calls it. */
  subject: string;
  meant: ToolLimits;
  /** The key also holds what does count. */
  stays?: boolean;
  /** The edits that make it count in the client's own file. */
  operations?: Operation[];
}

/** All that is known of one client. Paths are those of its own fields. */
export interface Client extends Target {
  /** For where its label does not fit. */
  shortLabel?: string;
  formats: readonly ClientFormat[];
  /** The folders that are its own, such as the one with its settings. */
  folders?: readonly string[];
  /** The name of its folder of personal settings, if that is not hidden. People share copies of it. */
  personalFolder?: string;
  /** Files of a project that bear on how its other files are read. */
  supportFiles?: readonly string[];

  /** Its names for tools. With `any`, every name is the project's own. */
  toolNames?: { table: ToolTable; translate(name: string): readonly string[] } | 'any';
  /** All the canonical tools that it has, where a limit on one is read as a list of them all. */
  allTools?: readonly string[];
  settings?: Settings;
  /** The same for a project's settings. There every list holds dotted paths, and `limits` are what `policy` reads. */
  projectSettings?: Omit<Settings, 'serversKey'>;
  items?: ItemSpelling;
  /** How it decides a call. Left out, an agent's own lists alone do. */
  policy?: (input: PolicyInput) => ClientPolicy;
  /** Left out, `verify` cannot start it. */
  run?: ClientRun;
  /** The built-in agent that it starts as, if a file of that name can change it. */
  mainAgent?: string;
  /** Settings that hold other names which a call finds an agent by. */
  aliasKeys?: readonly string[];
  /** The lists in which an agent names others, and the field of an entry that holds the name. */
  callLists?: readonly { type: CallType; list: string; field?: string }[];
  /** A map whose keys are the names of agents. */
  callMap?: Path;
  ignoredLimit?(key: string, settings: Value): IgnoredLimit | undefined;
  /** How it takes each kind of item, its own or another client's. Left out, it loads them as they are. */
  takes?: Partial<Record<ItemKind, Take>>;
  /** It is no program, but a convention that several clients follow. */
  isConvention?: boolean;
  /** The servers that it has without a declaration. */
  builtInServers?: readonly string[];
  /** The most bytes that it reads of the instruction files from the top down to a folder. */
  instructionBytes?: (project: string, neighbours: Neighbours) => number;
  /** What becomes of the tool limits of another client's agent that it loads. */
  foreignAgentCaveat?: string;
}

/** An agent's later name, where the later state of a list has taken that name up. */
export function followed(agent: string, renames: Renames, laterAgents: readonly string[]): string {
  const renamed = renames.get(agent);
  return renamed !== undefined && laterAgents.includes(renamed) ? renamed : agent;
}
