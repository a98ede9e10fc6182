import type { Value, ValueMap } from '../document/value';

export interface ToolCall {
  name: string;
  namespace?: string;
  input: ValueMap;
}

/** What is known to be inert in one kind of settings file. Keys are dotted, and `*` is any one step. */
export interface InertKeys {
  /** Matches the file's path from its project's top. */
  file: RegExp;
  keys: readonly string[];
  /** Keys that name files, each with what a name must match. One that leads outside is left out. */
  paths?: Readonly<Record<string, RegExp>>;
}

/** What a request to the model is made of. `client` is the client's own text. */
export type PartKind =
  'tools' | 'client' | 'prompt' | 'instructions' | 'preloaded' | 'skills' | 'task';

/** An agent runs as another's subagent, or as the one that the user talks to. */
export type RunAs = 'subagent' | 'main';

/** How to start a client with a mock model, and what it then sends. */
export interface ClientRun {
  /** Its program's name on the `PATH`. */
  command: string;
  /** Finds its version in the `User-Agent` of its requests. */
  version?: RegExp;
  env(url: string): Record<string, string>;
  /** The files of its home folder. A value that is not text is written as JSON. */
  home(url: string, project: string): Record<string, Value>;
  /** A folder that it loads without asking only from the home folder. */
  movesToHome?: string;
  /** Does one task without a terminal, and exits. */
  args(task: string): string[];
  asMain?(agent: string): string[];
  withPlugin?(folder: string): string[];
  delegate(agent: string, task: string): ToolCall;
  /** A subagent must end with this call. */
  finish?: ToolCall;
  /** The result of a call that started a subagent, where the client does not wait for that. */
  started?: RegExp;

  /** The keys of a Markdown header that start nothing, and lead nowhere. */
  headerKeys: readonly string[];
  inertKeys: readonly InertKeys[];
  /** Finds where it puts a file's text into its settings. The first group is the path. */
  fileVariable?: RegExp;

  /** The names that it offers tools by, each with the canonical one. */
  tools: Readonly<Record<string, string>>;
  /** They stand among the tools, and cannot be called. */
  notTools?: RegExp;
  /** Finds the names of the tools that it describes only on request. The first group has one a line. */
  deferredTools?: RegExp;
  /** Canonical tools that it holds back, surely or maybe, though the agent is allowed them. */
  holdsBack?(
    as: RunAs,
    fields: Value,
    hasShell: boolean,
  ): { surely?: readonly string[]; maybe?: readonly string[] };
  /** The parts of a request, in order. */
  parts(as: RunAs, fields: Value): readonly PartKind[];
  /** Whether the user starts this agent, rather than another agent. */
  isMain?(fields: Value): boolean;
  /** Why its command line cannot try this agent. */
  whyNotRun?(fields: Value): string | undefined;
  /** Finds its list of skills in a request, and each entry of that. An entry captures the name. */
  skillList: { list: RegExp; entry: RegExp };
}

/** The Agent Skills format's way to list skills. */
export const SKILLS_AS_XML: ClientRun['skillList'] = {
  list: /<available_skills>[^]*?<\/available_skills>/g,
  entry: /<skill>\s*<name>(.*?)<\/name>[^]*?<\/skill>/g,
};

/** The keys of a skill's header that every client takes as mere text. */
export const SKILL_KEYS = [
  'name',
  'description',
  'license',
  'compatibility',
  'metadata',
  'version',
];
