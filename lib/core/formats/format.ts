import type { Operation } from '../document/edit/operation';
import type { Flaw } from '../document/flaw';
import type { Finding, Fix } from '../document/problem';
import { readSource, type Source } from '../document/source';
import type { Path, Value, ValueMap } from '../document/value';
import type { CallType, DocumentKind } from '../kinds/kind';
import type { Draft } from './draft';
import type { Need } from './items/need';

/** The other files of a workspace, by their paths from its root. */
export interface Neighbours {
  has(path: string): boolean;
  source(path: string): Source | undefined;
  /** The paths below a folder, which ends in a slash. */
  under(folder: string): string[];
  /** One object for all the files that ask the same question, so that its answer can be kept. */
  sharedFor?(question: string): Neighbours;
}

/** A client's word that it would look for an item in a file. */
export interface Claim {
  /** The folder that the client takes as its root, with a closing slash. Empty for the top. */
  project: string;
  /** The name of the plugin that the project is. */
  plugin?: string;
  /** For a skill or a command: its path in the folder of its like, as in `git/commit`. */
  inner?: string;
  /** It is one person's own, so it counts though git ignores it, and is not passed on. */
  isPrivate?: boolean;
}

/** A `file` is a skill's other file, a hook's script or a prompt's file. */
export type ItemKind =
  | 'agent'
  | 'skill'
  | 'command'
  | 'instructions'
  | 'settings'
  | 'hook'
  | 'server'
  | 'plugin'
  | 'file';

/** Where an item is written. */
export interface Context {
  source: Source;
  /** The item's place in a file that holds several. Empty where the file is the item. */
  base: Path;
  /** Absent for a file that is known by its content alone. */
  claim?: Claim;
  neighbours: Neighbours;
}

/** How a client takes a file that is not as it should be. */
export interface Strictness {
  /** The flaws of a header that it reads past. */
  tolerates: readonly Flaw['kind'][];
  /** With any other flaw it leaves the file out, or loads it as though it had no header. */
  otherwise: 'skips' | 'ignores-header';
  /** The errors of the schema that keep the item from loading. */
  rejects: 'none' | 'missing-fields' | 'all';
}

/** What a role itself says of a tool. `inherit` is saying nothing. */
export type Stance = 'allow' | 'deny' | 'inherit';

/** How a client's own fields say which tools an agent has. Tools have their canonical names. */
export interface ToolFields {
  /** The key of the list of tools, and of the list of denials, where there are such lists. */
  allowedKey?: string;
  deniedKey?: string;
  /** The lists hold the canonical names as they are. */
  isCanonical?: boolean;
  /** Where the allowance or denial of a tool is written, or would be. */
  placeOf(fields: Value, tool: string | undefined, stance: Exclude<Stance, 'inherit'>): Path;
  /** The edits that allow or deny a tool, in order. Throws `EditError` if the client has no way to. */
  edit(fields: Value, tool: string, stance: Exclude<Stance, 'inherit'>): Operation[];
}

/** Edits of a file other than the item's own, by its path from the workspace's root. */
export interface NeighbourEdit {
  path: string;
  operations: Operation[];
}

export interface Rename {
  from: string;
  to: string;
  /** The item's file afterwards. */
  path: string;
}

/** One kind of file that a client reads, such as its agents or its rules. */
export interface ClientFormat extends DocumentKind {
  /** The id of the client that it belongs to. */
  client: string;
  /** The key under a role's `extensions` that holds the fields which OSSA has no place for. */
  extension: string;
  item: ItemKind;
  /** The file is shown as text, and nothing in it is a field. */
  isText?: boolean;
  /** The one program of the client's that loads it, where its command line does not. */
  onlyIn?: string;
  /** The client rejects a comment or a trailing comma in it. */
  isStrictJson?: boolean;
  /** For settings: the keys at the file's top that hold other items. */
  heldKeys?: readonly string[];
  /** For a hook in a group: the group's keys, which are shown and edited as the hook's own. */
  groupKeys?: readonly string[];
  /** An agent gets the tools of its own servers, whatever its list of tools says. */
  offersOwnServers?: boolean;
  /** What it names, beyond the agents, skills and servers of its draft. */
  needs?(fields: ValueMap, context: Context): Need[];
  /** For instructions that a client finds by their name in any folder: that name. */
  fileName?: string;
  /** Whether the client looks for such items at this path. */
  claim(path: string, neighbours: Neighbours): Claim | undefined;
  /** Whether a file from anywhere else is plainly of this format. */
  recognises(source: Source): boolean;
  /** Signs that outweigh a stray key of another client's. */
  isEvident?(source: Source): boolean;
  /** For a file that holds several items: the place of each. Throws `UnreadableError`. */
  entries?(context: Context): Path[];
  /** For a file of the client's settings: the keys at its top that bear on its items. */
  keysInUse?: readonly string[];
  /** Throws `UnreadableError` if the fields give no role. */
  read(fields: ValueMap, context: Context): Draft;
  strictness(context: Context): Strictness;
  /** What the schema cannot say. A finding's path is in the item's own fields. */
  check?(fields: ValueMap, context: Context): Finding[];
  /** Where the fields of the role that are not its name, description, prompt or tools come from. */
  sources?: Partial<Record<'preamble' | 'skills' | 'servers' | 'filePatterns', Path>>;
  tools?: ToolFields;
  /** The edits that make the agent hand off or delegate to another, or stop that. */
  editCall?(fields: Value, type: CallType, agent: string, wanted: boolean): Operation[];
  /** The folders that are named after an item and belong to it, from the workspace's root. */
  foldersOf?(name: string, context: Context): string[];
  /** The edits that keep the client's other files in step with a rename. */
  followRename?(rename: Rename, context: Context): NeighbourEdit[];
  /** A new item. With `base`, it is an entry of the file, where a number appends to a list.
   * `seed` is what a new file holds besides. */
  starter?(name: string): { path: string; base?: Path; fields: ValueMap; seed?: ValueMap };
}

/** A file that cannot become a role. The message says why, and where. */
export class UnreadableError extends Error {}

/** Claims the paths that match. The pattern's first group is the project; `inner` and `private` are named. */
export function claimAt(pattern: RegExp): (path: string) => Claim | undefined {
  return (path) => {
    const match = pattern.exec(path);
    const project = match?.[1];
    if (project === undefined) return undefined;
    const { inner, private: mark } = match?.groups ?? {};
    return { project, ...(inner && { inner }), ...(mark && { isPrivate: true }) };
  };
}

export const NO_NEIGHBOURS: Neighbours = {
  has: () => false,
  source: () => undefined,
  under: () => [],
};

export const EASYGOING: Strictness = {
  tolerates: ['unquoted', 'syntax', 'position'],
  otherwise: 'ignores-header',
  rejects: 'none',
};

/** For reading fields that stand in no file. */
export const BLANK_CONTEXT: Context = {
  source: readSource('agent.md', ''),
  base: [],
  neighbours: NO_NEIGHBOURS,
};

export const NOT_LOADED = 'client/not-loaded';

export function notLoaded(label: string, path: Path, reason: string): Finding {
  return {
    rule: NOT_LOADED,
    severity: 'error',
    path,
    message: `${label} does not load this: ${reason}`,
  };
}

export function invalidValue(path: Path, message: string, fix?: Fix): Finding {
  return { rule: 'client/invalid-value', severity: 'warning', path, message, fix };
}

/** Why an item has no name of its own to change, if it has none. */
export function whyNameIsFixed(format: ClientFormat | undefined): string | undefined {
  if (format?.fileName !== undefined)
    return `Clients find ${format.fileName} by its name, so it cannot have another.`;
  if (format?.item === 'hook') return 'A hook has no name. It goes by its event and its script.';
  return format?.item === 'settings'
    ? 'Clients find their settings by the file’s name.'
    : undefined;
}
