// What an export to targets is given, and what it returns.
import type { TargetId } from '../clients/targets';
import type { Secret } from '../document/secrets';
import type { Piece } from '../formats/exporting/output';
import type { RoleDocument } from '../language/role-document';
import type { Destination } from './destination';
import type { Refusal } from './export-manifests';
import type { InProject } from './own-files';
import type { ReportRow } from './report';

/** `source` is the file that the role came from. */
export type OwnedPiece = Piece & { role: string; target: TargetId; source: string };

export interface TargetExport {
  pieces: OwnedPiece[];
  /** The paths of the files that the targets read where they are. */
  inPlace: string[];
  /** The files that were read as roles and written in another format. */
  translated: string[];
  report: ReportRow[];
  refused: Refusal[];
  /** Abstract roles, which are never exported themselves. */
  skipped: string[];
  instructions: string[];
  /** What the new files do to others, such as hide them. */
  notes: string[];
  secrets: Secret[];
}

export interface ExportSetting extends InProject {
  /** By default the workspace itself. */
  destination?: () => Destination;
  /** The skills, commands, settings, hooks and servers that go along. */
  items?: readonly RoleDocument[];
  /** For a package, such as a plugin. */
  name?: string;
}

export function emptyExport(): TargetExport {
  return {
    pieces: [],
    inPlace: [],
    translated: [],
    report: [],
    refused: [],
    skipped: [],
    instructions: [],
    notes: [],
    secrets: [],
  };
}
