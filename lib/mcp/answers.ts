import { isError } from '@/lib/core/document/problem';
import { nearest, quote } from '@/lib/core/document/wording';
import { explainBlocker } from '@/lib/core/export/export-manifests';
import { widenings } from '@/lib/core/export/report';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import type { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { summarise } from '@/lib/core/language/summary';
import { compareRoles, reportedRoles } from '@/lib/core/review/changes/compare';
import { compareItems, reportedItems } from '@/lib/core/review/changes/items/compare-items';

function named(analysis: Analysis, name: string): RoleDocument {
  const document = analysis.named(name);
  if (document) return document;
  const near = nearest(
    name,
    analysis.roles().map((known) => known.name),
  );
  throw new Error(
    `There is no role ${quote(name)}.${near === undefined ? '' : ` Did you mean ${quote(near)}?`}`,
  );
}

export function listRoles(analysis: Analysis): object {
  const roles = analysis.roles().map((document) => {
    const { name, client, file, description, limits, links, problems } = summarise(
      analysis,
      document,
    );
    const ties = links.map(({ type, target }) => ({ type, target }));
    const errors = problems.filter(isError).length;
    return {
      name,
      kind: document.kind?.model,
      client,
      file,
      description,
      tools: limits,
      ties,
      errors,
    };
  });
  return { roles };
}

export function resolveRole(analysis: Analysis, name: string): object {
  const document = named(analysis, name);
  const [blocker] = analysis.blockers(document);
  if (blocker) throw new Error(`${quote(name)} cannot be flattened. ${explainBlocker(blocker)}`);
  return { manifest: analysis.effective(document)?.manifest };
}

export function diffRoles(before: Analysis, after: Analysis): object {
  return {
    roles: reportedRoles(compareRoles(before, after)),
    items: reportedItems(compareItems(before, after)),
  };
}

export interface ExportRequest {
  targets: string[];
  roles?: string[];
  allow_widening: boolean;
}

/** As on the command line, a widening without consent, or a role with errors, gives no files. */
export function exportRoles(
  analysis: Analysis,
  request: ExportRequest,
): { result: object; failed: boolean } {
  const { targets, allow_widening: allowWidening } = request;
  const roles = request.roles?.map((name) => named(analysis, name).id);
  const { files, report, refused, skipped, instructions } = runTargetExport(analysis, {
    targets,
    roles,
    allowWidening,
  });
  const errors = refused.map(({ role, reason }) => `${role}: ${reason}`);
  if (!allowWidening && widenings(report).length > 0)
    errors.push(
      'The report has `widened` rows. Show them to the user, and pass `allow_widening` only if they agree.',
    );
  const failed = errors.length > 0;
  return { result: { files: failed ? [] : files, report, errors, skipped, instructions }, failed };
}
