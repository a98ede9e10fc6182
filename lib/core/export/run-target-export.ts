import { targetsNamed } from '../clients/targets';
import type { Analysis } from '../language/analysis';
import { zipDownload, type Download } from './download';
import type { ExportedFile } from './export-manifests';
import { exportToTargets, widenings, type TargetExport } from './export-targets';
import { freshFiles } from './plan-writes';
import { chosenSources } from './role-for-export';

export interface TargetOptions {
  targets: string[];
  /** Document ids. Left out, every role. */
  roles?: string[];
  /** The user's yes to every `widened` row of the report. */
  allowWidening: boolean;
  /** The zip's name. Left out, no zip is made. */
  name?: string;
}

export interface TargetResult extends Omit<TargetExport, 'pieces' | 'inPlace' | 'translated'> {
  /** `shared` marks a file that a project may well have already, with entries of its own. */
  files: (ExportedFile & { shared: boolean })[];
  /** Absent if there is nothing to download, or a widening lacks consent. */
  download?: Download;
}

export function runTargetExport(
  analysis: Analysis,
  { targets, roles, allowWidening, name }: TargetOptions,
): TargetResult {
  const documents = roles ? chosenSources(analysis, roles) : analysis.roles();
  const { pieces, report, refused, skipped, instructions, secrets } = exportToTargets(
    analysis,
    documents,
    targetsNamed(targets),
  );
  const outcome = { report, refused, skipped, instructions, secrets };
  const files = freshFiles(pieces);
  const consented = allowWidening || widenings(outcome.report).length === 0;
  const download =
    name !== undefined && consented && files.length > 0 ? zipDownload(files, name) : undefined;
  return { ...outcome, files, download };
}
