import type { Syntax } from '../../document/parse';
import type { ManifestId } from '../../kinds/kind';
import type { ExportRole } from './export-role';
import type { Output, Piece } from './output';

export interface Packing {
  client: string;
  /** Where a file of that client's goes. Undefined if the package has no place for it. */
  pathOf: (path: string) => string | undefined;
  /** What a command calls the package's top. */
  root: string;
  manifest: (name: string) => Piece;
}

/** A tool or format that roles can be exported to. */
export interface Target {
  id: string;
  label: string;
  /** How its behaviour is known: from running the real client, or from its documents and source. */
  evidence: 'ran' | 'documentation' | 'schema';
  /** The documents that are no agents, but that belong to its format and go along as they are. */
  carries?: readonly ManifestId[];
  /** The syntax that those are written in. */
  syntax?: Syntax;
  /** Agents that it has of its own, and that a file of the same name changes or hides. */
  builtInAgents?: readonly string[];
  /** For a package of another target's files, such as a plugin. */
  packs?: Packing;
  write(role: ExportRole, out: Output): void;
}
