// How one client writes the items that are no roles. An export reads an item by its source's
// spelling, and writes it by its target's.
import type { Path, ValueMap } from '../../document/value';
import type { Answer, Rule } from '../../permissions/policy';
import { compact } from '../draft-manifest';
import type { Output } from './output';

export interface Placeholders {
  allArguments?: string;
  /** The number that stands for the first argument, as in `$1`. */
  firstArgument?: number;
  /** What stands around a command whose output is put in, and whether that runs without a yes. */
  shell?: { open: string; close: string; isUnasked?: boolean };
}

export interface Command {
  /** Its folders, and then its own name. */
  steps: readonly string[];
  description: string;
  hint?: string;
  agent?: string;
  model?: string;
  prompt: string;
}

export interface CommandSpelling extends Placeholders {
  /** Left out, a command becomes a skill that only a person calls. */
  file?: (command: Command) => [path: string, text: string];
  /** It can run a command as a named agent. */
  hasAgent?: boolean;
  hasModel?: boolean;
}

export interface SkillSpelling {
  folder: string;
  /** The keys beyond the Agent Skills format's name and description that it acts on. */
  fields?: readonly string[];
  /** It fills in a skill's placeholders as it does a command's. */
  hasPlaceholders?: boolean;
  /** A file in the skill's folder that keeps the model from calling it, where no key does. */
  manualFile?: [path: string, text: string];
}

/** A server, with each variable written as `${NAME}` or `${NAME:-default}`. */
export interface Connection {
  transport: 'stdio' | 'http' | 'sse';
  command: string;
  args: string[];
  cwd?: string;
  env: Record<string, string>;
  url: string;
  headers: Record<string, string>;
}

export interface ServerSpelling {
  path: string;
  key: string;
  /** Finds its variables: the name, and any default. Left out, it has none inside a text. */
  variables?: RegExp;
  variable?: (name: string) => string;
  hasDefaults?: boolean;
  /** Text that it would take for more than text. */
  special?: RegExp;
  /** The keys for the only tools, for those held back, and for a server that is switched off. */
  onlyKey?: string;
  exceptKey?: string;
  off?: ValueMap;
  /** A reason, where the client cannot connect so. */
  fields: (connection: Connection) => ValueMap | string;
}

export interface HookSpellings {
  path: string;
  /** Its own name for each event that it has, by the canonical one. */
  events: Readonly<Record<string, string>>;
  /** What its matchers call the canonical tools, where that differs. */
  tools?: Readonly<Record<string, string>>;
  /** A hook gets these tools' calls in the canonical shape, so a script for another client can judge them. */
  canonicalInput?: 'all' | readonly string[];
  timeout: { key: string; perSecond: number };
  /** What a command calls the project's top. */
  root: string;
  isGrouped: boolean;
  /** What the file needs besides. */
  version?: [at: Path, value: number];
}

export interface ProjectRules {
  /** The first that matches decides. */
  rules: readonly Rule[];
  /** The source's answer for a call of a tool that no pattern singles out. */
  usual: (tool: string) => Answer;
}

export interface ItemSpelling {
  skills: SkillSpelling;
  commands: CommandSpelling;
  servers: ServerSpelling;
  hooks?: HookSpellings;
  /** Writes what it can. The result is read again, and compared with the source. */
  rules?: (project: ProjectRules, out: Output) => void;
  /** An agent's own rules come out on top of the project's, so it has to repeat their denials. */
  agentsOverrule?: boolean;
  /** Its rules get a file of their own, which can lie beside the settings that it has. */
  hasRuleFile?: boolean;
}

export const DOLLAR_VARIABLES = /\$\{(\w+)(?::-([^}]*))?\}/g;
export const BARE_VARIABLES = /\$(?:\{(\w+)(?::-([^}]*))?\}|([A-Z_][A-Z\d_]*))/g;
export const EDITOR_VARIABLES = /\$\{(?:env|input):([\w-]+)\}/g;
export const GIT_ROOT = '$(git rev-parse --show-toplevel)';

export function sameEvents(names: string): Record<string, string> {
  return Object.fromEntries(names.split(' ').map((name) => [name, name]));
}

/** `command`, `args` and `env`, or `url` and `headers`, as most clients spell them. */
export function usualFields({
  transport,
  command,
  args,
  cwd,
  env,
  url,
  headers,
}: Connection): ValueMap {
  return compact(transport === 'stdio' ? { command, args, cwd, env } : { url, headers });
}
