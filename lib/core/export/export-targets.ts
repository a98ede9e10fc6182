import { isError, type Finding } from '../document/problem';
import { canonicalText, formatPath, valueAt } from '../document/value';
import { toExportRole, type ExportRole } from '../formats/exporting/export-role';
import { populatedFields } from '../formats/exporting/fields';
import { Output, type Piece, type Status } from '../formats/exporting/output';
import type { Target, TargetId } from '../formats/exporting/target';
import { asOssa } from '../formats/as-ossa';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import type { Analysis } from '../language/analysis';
import { disciplinesOf } from '../language/disciplines';
import type { RoleDocument } from '../language/role-document';
import { roleUseOf } from '../language/role-use';
import { explainBlocker, type Refusal } from './export-manifests';
import { placeOf } from './pieces';
import { findSecrets, type Secret } from '../document/secrets';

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
  /** Abstract roles, councils, chains and rosters, which are no agents themselves. */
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

/** Exports roles to targets. A role with errors, or one that a target cannot take, is refused. */
export function exportToTargets(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  targets: readonly Target[],
): TargetExport {
  const result = emptyExport();
  const claimed = new Map<string, Piece>();
  const isTaken = (piece: Piece): boolean => {
    const holder = claimed.get(placeOf(piece).toLowerCase());
    return holder !== undefined && contentOf(holder) !== contentOf(piece);
  };
  const exported: RoleDocument[] = [];

  for (const document of documents) {
    const { name } = document;
    const [blocker] = analysis.blockers(document);
    // A roster's faults would change the prompts of other roles.
    const isBystander = document.kind?.id === 'council' || document.kind?.id === 'chain';
    if (blocker && !isBystander)
      result.refused.push({ role: name, reason: explainBlocker(blocker) });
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
      result.report.push(...reportOn(role, document.name, target, out));
      result.instructions.push(...out.instructions);
    }
  }
  const sources = new Set(
    analysis.reachable(exported, ({ type }) => type === 'extends').map(({ file }) => file),
  );
  const secrets = [...sources].flatMap((file) => findSecrets(file, analysis.text(file)));
  return { ...result, instructions: [...new Set(result.instructions)], secrets };
}

export function widenings(report: readonly ReportRow[]): ReportRow[] {
  return report.filter(({ status }) => status === 'widened');
}
