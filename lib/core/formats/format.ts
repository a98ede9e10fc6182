import type { ValueMap } from '../document/value';
import type { Draft } from './draft';
import type { Source } from './source';

export type FormatId =
  | 'claude-code'
  | 'copilot'
  | 'cursor'
  | 'codex'
  | 'gemini'
  | 'opencode'
  | 'roo'
  | 'crewai'
  | 'agents-md'
  | 'mplp';

/** All that is known of one tool's files. */
export interface Format {
  id: FormatId;
  label: string;
  /** Where the tool looks for its files. */
  paths?: RegExp;
  /** Whether a file from anywhere else is plainly of this format. */
  recognises(source: Source): boolean;
  /** The roles in a file. Throws `UnreadableError` if it has none to give. */
  read(source: Source, fields: ValueMap): Draft[];
}

/** A file that cannot become a role. The message says why, and where. */
export class UnreadableError extends Error {}
