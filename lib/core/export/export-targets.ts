import { BORROWINGS } from '../clients/clients';
import { clientById } from '../clients/formats';
import type { TargetId } from '../clients/targets';
import { EditError } from '../document/edit/edit-document';
import { isError } from '../document/problem';
import { findSecrets, type Secret } from '../document/secrets';
import { canonicalText, formatPath } from '../document/value';
import { quote } from '../document/wording';
import { hasLimits } from '../formats/exporting/choose-tools';
import type { ExportRole } from '../formats/exporting/export-role';
import { FIELD, populatedFields } from '../formats/exporting/fields';
import { Output, type Piece, type Status } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import type { Analysis } from '../language/analysis';
import { rostersFor } from '../language/disciplines';
import type { RoleDocument } from '../language/role-document';
import { carry } from './carry';
import { Destination } from './destination';
import { explainBlocker, type Refusal } from './export-manifests';
import { Passages, type InProject } from './own-files';
import { placeOf } from './pieces';
import { exportRoleOf, isExportedRole, numberNamesakes } from './role-for-export';
import { updateHome } from './update-home';

/** One line of the export report. Programs rely on its shape. */
export interface ReportRow {
  role: string;
  target: TargetId;
  field: string;
  status: Status;
  detail: string;
}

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
  secrets: Secret[];
}

export interface ExportSetting extends InProject {
  /** By default the workspace itself. */
  destination?: () => Destination;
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
    secrets: [],
  };
}

function reportOn(role: ExportRole, target: Target, out: Output): ReportRow[] {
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
    role: role.name,
    target: target.id as TargetId,
    field: formatPath(field),
    ...out.verdictOn(field),
  }));
}

/** Other clients read some of the target's folders too, and need not heed the limits there. */
function borrowerNotes(role: ExportRole, target: Target): string[] {
  const readers = BORROWINGS.filter(
    ({ format }) => format.client === target.id && format.item === 'agent',
  );
  if (readers.length === 0 || role.type !== 'agent' || !hasLimits(role.limits)) return [];
  const caveats = readers.map(({ reader }) => `${reader.label} ${reader.foreignAgentCaveat}.`);
  return [
    `Other clients load ${target.label}’s agents too. ${caveats.join(' ')} If you use them, export to them too.`,
  ];
}

function contentOf(piece: Piece): string {
  return 'text' in piece ? piece.text : canonicalText(piece.value);
}

/** One run of an export, which writes role after role. */
class Run {
  readonly result = emptyExport();
  private readonly claimed = new Map<string, Piece>();
  private readonly destination: () => Destination;

  constructor(
    private readonly analysis: Analysis,
    private readonly setting: ExportSetting,
  ) {
    let known: Destination | undefined;
    this.destination = () => (known ??= setting.destination?.() ?? Destination.of(analysis));
  }

  /** Returns the function that exports one of the documents to the target. */
  writerFor(documents: readonly RoleDocument[], target: Target): (document: RoleDocument) => void {
    const planner = new Passages(this.analysis, documents, target, this.setting);
    const passages = new Map(documents.map((document) => [document, planner.of(document)]));
    const going = documents.filter((document) => passages.get(document)?.way !== 'left');
    const fixed = new Set(going.filter((document) => passages.get(document)?.way !== 'translated'));
    const renamesOf = numberNamesakes(going, fixed);

    return (document) => {
      const passage = passages.get(document) ?? { way: 'translated' };
      const role = exportRoleOf(
        this.analysis,
        document,
        passage.way === 'translated' ? renamesOf(document) : [],
      );
      const out = new Output(target, (piece) => this.isTaken(piece));
      if (passage.way === 'left') {
        const row = {
          role: role.name,
          target: target.id as TargetId,
          field: '$',
          detail: passage.reason,
        };
        return void this.result.report.push({ ...row, status: 'dropped' });
      }

      if (passage.way === 'translated') this.translate(document, role, target, out);
      else for (const field of populatedFields(role.manifest)) out.report(field, 'kept');
      if (passage.way === 'copied') out.add(passage.piece);
      if (passage.way === 'stays') this.result.inPlace.push(document.file);
      this.take(document, role, target, out);
    };
  }

  private translate(document: RoleDocument, role: ExportRole, target: Target, out: Output): void {
    if (document.native) this.result.translated.push(document.file);
    const home = clientById(target.id) && this.destination().homeOf(role, target);
    try {
      if (home && updateHome(role, target, home, this.destination(), out)) return;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      return out.check(
        'error',
        'target/collision',
        FIELD.name,
        `${quote(home?.document.file ?? '')} cannot take the change. ${error.message}`,
      );
    }
    target.write(role, out);
    out.instructions.push(...borrowerNotes(role, target));
  }

  private isTaken(piece: Piece): boolean {
    const holder = this.claimed.get(placeOf(piece).toLowerCase());
    return holder !== undefined && contentOf(holder) !== contentOf(piece);
  }

  private take({ name, file }: RoleDocument, role: ExportRole, target: Target, out: Output): void {
    const { result } = this;
    const fault = out.findings.find(isError);
    if (fault) return void result.refused.push({ role: name, reason: fault.message });

    // A manifest of another kind is reported under its own name, which OSSA may not allow.
    const shown = this.analysis.documentsOf(file)[0]?.native ? role.name : name;
    for (const piece of out.pieces) {
      this.claimed.set(placeOf(piece).toLowerCase(), piece);
      result.pieces.push({ ...piece, role: shown, target: target.id as TargetId, source: file });
    }
    // There is a row for each key, which can be more than a call takes as arguments.
    for (const row of reportOn(role, target, out)) result.report.push({ ...row, role: shown });
    result.instructions.push(...out.instructions);
  }
}

/** Exports roles to targets. A role with errors, or one that a target cannot take, is refused. */
export function exportToTargets(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  targets: readonly Target[],
  setting: ExportSetting = {},
): TargetExport {
  const run = new Run(analysis, setting);
  const { result } = run;
  const exported: RoleDocument[] = [];
  const ancestry = analysis.reachable(documents, ({ type }) => type === 'extends');

  for (const document of new Set([...documents, ...rostersFor(analysis, ancestry)])) {
    const { name, kind } = document;
    const [blocker] = analysis.blockers(document);
    // A roster's faults would change the prompts of roles, whatever the target.
    const isUnused =
      kind?.isRole === false &&
      !kind.holdsRoster &&
      !targets.some(({ carries }) => carries?.includes(kind.model));
    if (blocker && !isUnused) result.refused.push({ role: name, reason: explainBlocker(blocker) });
    else if (kind?.isRole === false) carry(document, kind, targets, result);
    else if (isExportedRole(document)) exported.push(document);
    else result.skipped.push(name);
  }

  const writers = targets.map((target) => run.writerFor(exported, target));
  for (const document of exported) for (const write of writers) write(document);

  const writing = new Set(result.pieces.map(({ source }) => source));
  const written = exported.filter(({ file }) => writing.has(file));
  const sources = new Set(
    analysis.reachable(written, ({ type }) => type === 'extends').map(({ file }) => file),
  );
  const secrets = [...sources].flatMap((file) => findSecrets(file, analysis.text(file)));
  return { ...result, instructions: [...new Set(result.instructions)], secrets };
}

export function widenings(report: readonly ReportRow[]): ReportRow[] {
  return report.filter(({ status }) => status === 'widened');
}
