import { UniqueNames } from '../document/file-path';
import { isError, type Finding } from '../document/problem';
import { findSecrets, type Secret } from '../document/secrets';
import { serialize } from '../document/serialize';
import { canonicalText, formatPath, valueAt } from '../document/value';
import { quote } from '../document/wording';
import { asOssa } from '../formats/as-ossa';
import { toExportRole, type ExportRole } from '../formats/exporting/export-role';
import { FIELD, populatedFields } from '../formats/exporting/fields';
import { Output, type Piece, type Status } from '../formats/exporting/output';
import type { Target, TargetId } from '../formats/exporting/target';
import { toRoleName } from '../formats/role-name';
import type { RoleSources } from '../formats/role-source';
import type { DocumentKind } from '../kinds/kind';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import type { Analysis } from '../language/analysis';
import { disciplinesOf, rostersFor } from '../language/disciplines';
import type { RoleDocument } from '../language/role-document';
import { roleUseOf } from '../language/role-use';
import { explainBlocker, type Refusal } from './export-manifests';
import { placeOf } from './pieces';

/** One line of the export report. Programs rely on its shape. */
export interface ReportRow {
  role: string;
  target: TargetId;
  field: string;
  status: Status;
  detail: string;
}

export type OwnedPiece = Piece & { role: string; target: TargetId };

export interface TargetExport {
  pieces: OwnedPiece[];
  report: ReportRow[];
  refused: Refusal[];
  /** Abstract roles, which are never exported themselves. */
  skipped: string[];
  instructions: string[];
  secrets: Secret[];
}

export function emptyExport(): TargetExport {
  return { pieces: [], report: [], refused: [], skipped: [], instructions: [], secrets: [] };
}

function isPassedOver({ kind, parsed }: RoleDocument): boolean {
  return kind?.isRole === false || roleUseOf(parsed.value) === 'abstract';
}

/** The flattened role, in OSSA's terms. The document must have no blockers. */
function exportRoleOf(analysis: Analysis, document: RoleDocument): ExportRole {
  const flat = analysis.effective(document)?.manifest ?? null;
  const manifest = asOssa(flat, document.kind?.id);
  const inherits = document.references.some(({ type }) => type === 'extends');
  const find: ExportRole['find'] = (name, alias) => {
    const other =
      analysis.named(name) ??
      analysis.documents().find(({ parsed }) => valueAt(parsed.value, alias) === name);
    return other?.parsed.value;
  };
  return toExportRole(manifest, inherits, find, disciplinesOf(analysis, document));
}

/** What the targets would stumble over in a role, for the list of problems. */
export function targetFindings(
  analysis: Analysis,
  document: RoleDocument,
  targets: readonly Target[],
): Finding[] {
  if (targets.length === 0 || isPassedOver(document) || analysis.blockers(document).length > 0)
    return [];
  const role = exportRoleOf(analysis, document);
  return targets.flatMap((target) => {
    const out = new Output(target.label);
    target.write(role, out);
    return out.findings;
  });
}

function reportOn(role: ExportRole, name: string, target: Target, out: Output): ReportRow[] {
  out.report(EXTENDS_PATH, 'approximated', 'The parents are folded into the role.');
  for (const key of ['abstract', 'ignore'])
    out.report(['extensions', 'rolesmith', key], 'kept', 'A setting of Rolesmith’s own.');
  if (role.spec.role?.startsWith('$ref:') && !target.carries)
    out.report(
      FIELD.persona,
      'dropped',
      'The prompt is a `$ref:`, which is not fetched. The agent gets only that address.',
    );
  const fields = [...(role.inherits ? [EXTENDS_PATH] : []), ...populatedFields(role.manifest)];
  return fields.map((field) => ({
    role: name,
    target: target.id,
    field: formatPath(field),
    ...out.verdictOn(field),
  }));
}

function contentOf(piece: Piece): string {
  return 'text' in piece ? piece.text : canonicalText(piece.value);
}

/** A council, a chain or a roster goes as it is to the targets of its own format, and to no other. */
function carry(
  { name, read = null }: RoleDocument,
  { id, noun }: DocumentKind,
  targets: readonly Target[],
  result: TargetExport,
): void {
  for (const target of targets) {
    if (!target.carries?.includes(id)) {
      if (id !== 'roster')
        result.instructions.push(
          `${quote(name)} is a ${noun}, and was left out: ${target.label} has none.`,
        );
      continue;
    }
    const syntax = target.id === 'ossa-json' ? 'json' : 'yaml';
    const paths = new UniqueNames(result.pieces.map(({ path }) => path));
    const path = paths.claim(toRoleName(name), `.${noun}.${syntax}`);
    result.pieces.push({
      kind: 'file',
      path,
      text: serialize(read, syntax),
      role: name,
      target: target.id,
    });
  }
}

/**
 * Exports roles to targets. A role with errors, or one that a target cannot take, is refused.
 * The manifests of `converted` roles are no files of the user's, and their import has told of secrets.
 */
export function exportToTargets(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  targets: readonly Target[],
  converted: RoleSources = new Map(),
): TargetExport {
  const result = emptyExport();
  const claimed = new Map<string, Piece>();
  const isTaken = (piece: Piece): boolean => {
    const holder = claimed.get(placeOf(piece).toLowerCase());
    return holder !== undefined && contentOf(holder) !== contentOf(piece);
  };
  const exported: RoleDocument[] = [];

  const ancestry = analysis.reachable(documents, ({ type }) => type === 'extends');
  for (const document of new Set([...documents, ...rostersFor(analysis, ancestry)])) {
    const { name, kind } = document;
    const [blocker] = analysis.blockers(document);
    // A roster's faults would change the prompts of roles, whatever the target.
    const isUnused =
      kind?.isRole === false &&
      kind.id !== 'roster' &&
      !targets.some(({ carries }) => carries?.includes(kind.id));
    if (blocker && !isUnused) result.refused.push({ role: name, reason: explainBlocker(blocker) });
    else if (kind?.isRole === false) carry(document, kind, targets, result);
    else if (isPassedOver(document)) result.skipped.push(name);
    else exported.push(document);
  }
  for (const document of exported) {
    const role = exportRoleOf(analysis, document);
    for (const target of targets) {
      const out = new Output(target.label, isTaken);
      target.write(role, out);
      const fault = out.findings.find(isError);
      if (fault) {
        result.refused.push({ role: document.name, reason: fault.message });
        continue;
      }
      for (const piece of out.pieces) claimed.set(placeOf(piece).toLowerCase(), piece);
      result.pieces.push(
        ...out.pieces.map((piece) => ({ ...piece, role: document.name, target: target.id })),
      );
      // There is a row for each key, which can be more than a call takes as arguments.
      for (const row of reportOn(role, document.name, target, out)) result.report.push(row);
      result.instructions.push(...out.instructions);
    }
  }
  const sources = new Set(
    analysis.reachable(exported, ({ type }) => type === 'extends').map(({ file }) => file),
  );
  const secrets = [...sources]
    .filter((file) => !converted.has(file))
    .flatMap((file) => findSecrets(file, analysis.text(file)));
  return { ...result, instructions: [...new Set(result.instructions)], secrets };
}

export function widenings(report: readonly ReportRow[]): ReportRow[] {
  return report.filter(({ status }) => status === 'widened');
}
