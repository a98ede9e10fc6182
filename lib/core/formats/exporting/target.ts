import type { KindId } from '../../kinds/kind';
import type { FormatId } from '../format';
import type { ExportRole } from './export-role';
import type { Output } from './output';

export type TargetId = FormatId | 'metagpt' | 'iris' | 'ossa' | 'ossa-json';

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
