import { targetsNamed } from '../clients/targets';
import type { Analysis } from '../language/analysis';
import { isRoleDocument } from '../language/role-document';
import { zipDownload, type Download } from './download';
import type { ExportedFile } from './export-manifests';
import { exportToTargets, otherItems } from './export-targets';
import { type TargetExport } from './target-export';
import { freshFiles } from './plan-writes';
import { widenings } from './report';
import { chosenSources } from './role-for-export';

export interface TargetOptions {
  targets: string[];
  /** Document ids. Left out, every item. */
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
  const documents = roles ? chosenSources(analysis, roles) : analysis.items();
  const { pieces, report, refused, skipped, instructions, notes, secrets } = exportToTargets(
    analysis,
    documents.filter(isRoleDocument),
    targetsNamed(targets),
    { items: otherItems(documents), name },
  );
  const outcome = { report, refused, skipped, instructions, notes, secrets };
  const files = freshFiles(pieces);
  const consented = allowWidening || widenings(outcome.report).length === 0;
  const download =
    name !== undefined && consented && files.length > 0 ? zipDownload(files, name) : undefined;
  return { ...outcome, files, download };
}
