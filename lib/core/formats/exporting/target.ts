import type { KindId } from '../../kinds/kind';
import type { ExportRole } from './export-role';
import type { Output } from './output';

/** Apart from the targets themselves, so that naming them loads no exporter. */
export const TARGET_IDS = [
  'claude-code',
  'copilot',
  'cursor',
  'codex',
  'gemini',
  'opencode',
  'roo',
  'agents-md',
  'crewai',
  'metagpt',
  'mplp',
  'iris',
  'ossa',
  'ossa-json',
] as const;

export type TargetId = (typeof TARGET_IDS)[number];

/** A tool or format that roles can be exported to. */
export interface Target {
  id: TargetId;
  label: string;
  /** How its behaviour is known: from running the real client, or from its documents and source. */
  evidence: 'ran' | 'documentation' | 'schema';
  /** The documents that are no agents, but that belong to its format and go along as they are. */
  carries?: readonly KindId[];
  write(role: ExportRole, out: Output): void;
}
