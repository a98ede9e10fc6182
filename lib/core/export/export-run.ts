import { BORROWINGS } from '../clients/clients';
import { clientById } from '../clients/formats';
import type { TargetId } from '../clients/targets';
import { EditError } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { isError } from '../document/problem';
import { canonicalText } from '../document/value';
import { quote } from '../document/wording';
import { hasLimits } from '../formats/exporting/choose-tools';
import type { ExportRole } from '../formats/exporting/export-role';
import { FIELD, populatedFields } from '../formats/exporting/fields';
import { Output, type Piece, type Verdict } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import { NOT_LOADED } from '../formats/format';
import type { Analysis } from '../language/analysis';
import { itemOf, projectOf, type RoleDocument } from '../language/role-document';
import { isNested } from '../workspace/list-items';
import { Destination } from './destination';
import { emptyExport, type ExportSetting } from './target-export';
import {
  inertFields,
  projectDenials,
  scopeFolderOf,
  scopeOperations,
  withImports,
} from './in-context';
import { ItemMover } from './items/item-mover';
import { spellingOf } from './items/move';
import { Passages, type Passage } from './own-files';
import { placeOf } from './pieces';
import type { Moved } from './read-back';
import { exportRoleOf, numberNamesakes } from './role-for-export';
import { roleRows } from './role-rows';
import { updateHome } from './update-home';

type Row = { field: string } & Verdict;
type Writer = (document: RoleDocument) => void;

/** Other clients read some of the target's folders too, and need not follow the limits there. */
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

/** Where a target keeps a piece. A package has no place for some. */
function placed(piece: Piece, { packs }: Target): Piece[] {
  const path = packs ? packs.pathOf(piece.path) : piece.path;
  return path === undefined ? [] : [{ ...piece, path }];
}

/** One run of an export, which writes item after item. */
export class Run {
  readonly result = emptyExport();
  /** What is written anew, and so has to be read again. */
  readonly moved: Moved[] = [];
  private readonly claimed = new Map<string, Piece>();
  private readonly writtenFor = new Map<RoleDocument, string[]>();
  private readonly destination: () => Destination;
  private readonly denials = new Map<string | undefined, string[]>();
  private latest?: { document: RoleDocument; role: ExportRole };

  constructor(
    private readonly analysis: Analysis,
    private readonly setting: ExportSetting,
  ) {
    let known: Destination | undefined;
    this.destination = () => (known ??= setting.destination?.() ?? Destination.of(analysis));
  }

  /** Returns the function that exports one of the roles to the target. */
  roleWriter(documents: readonly RoleDocument[], target: Target): Writer {
    const planner = new Passages(this.analysis, documents, target, this.setting);
    const passages = new Map(documents.map((document) => [document, planner.of(document)]));
    const going = new Set(documents.filter((document) => passages.get(document)?.way !== 'left'));
    const fixed = new Set(
      [...going].filter((document) => passages.get(document)?.way !== 'translated'),
    );
    const renamesOf = numberNamesakes([...going], fixed);
    return (document) => {
      const passage = passages.get(document) ?? { way: 'translated' };
      const edits =
        passage.way === 'translated'
          ? [...renamesOf(document), ...this.contextEdits(document, target, going)]
          : [];
      this.writeRole(document, target, passage, edits);
    };
  }

  /** The same for the skills, commands, settings, hooks and servers. */
  itemWriter(items: readonly RoleDocument[], target: Target): Writer {
    const mover = new ItemMover(this.analysis, items, target, this.setting, this.writtenFor);
    return (document) => {
      const out = this.outputFor(target);
      mover.move(document, out);
      const isSettings =
        itemOf(document) === 'settings' &&
        !document.native?.context.claim?.isPrivate &&
        document.native?.format.client !== target.id &&
        !isNested(document);
      if (mover.stays(document)) this.result.inPlace.push(document.file);
      else if (out.pieces.length > 0 || isSettings)
        this.moved.push({ document, target, name: document.name });
      this.take(document, document.name, target, out, out.verdictsSaid());
    };
  }

  private outputFor(target: Target): Output {
    const isTaken = (piece: Piece): boolean => {
      const holder = this.claimed.get(placeOf(piece).toLowerCase());
      return holder !== undefined && contentOf(holder) !== contentOf(piece);
    };
    return new Output(target, (piece) => placed(piece, target).some(isTaken));
  }

  private contextEdits(
    document: RoleDocument,
    target: Target,
    going: ReadonlySet<RoleDocument>,
  ): Operation[] {
    const { analysis } = this;
    if (!document.native || !clientById(target.packs?.client ?? target.id)) return [];
    if (itemOf(document) === 'agent')
      return inertFields(document).map((path) => ({ type: 'remove', path }));
    const text = withImports(
      analysis,
      document,
      (role) => going.has(role) || analysis.loadedBy(role).includes(target.id),
    );
    return text === (document.native.draft?.preamble ?? '')
      ? []
      : [{ type: 'set', path: FIELD.preamble, value: text }];
  }

  /** With the project's denials, where an agent's own rules would overrule them. */
  private withDenials(role: ExportRole, document: RoleDocument, target: Target): ExportRole {
    if (
      !spellingOf(target.id)?.agentsOverrule ||
      !role.limits.allowed ||
      document.native?.format.client === target.id
    )
      return role;
    const key = `${document.native?.format.client} ${projectOf(document)}`;
    const denials = this.denials.get(key) ?? projectDenials(this.analysis, document);
    this.denials.set(key, denials);
    return denials.length > 0
      ? { ...role, limits: { ...role.limits, denied: [...(role.limits.denied ?? []), ...denials] } }
      : role;
  }

  /** A role goes to all the targets in a row, and most take it unedited. */
  private roleOf(document: RoleDocument, edits: readonly Operation[] = []): ExportRole {
    if (edits.length > 0) return exportRoleOf(this.analysis, document, edits);
    if (this.latest?.document !== document)
      this.latest = { document, role: exportRoleOf(this.analysis, document) };
    return this.latest.role;
  }

  private writeRole(
    document: RoleDocument,
    target: Target,
    passage: Passage,
    edits: Operation[],
  ): void {
    const folder =
      passage.way === 'translated' && clientById(target.id) ? scopeFolderOf(document) : '';
    const hasSections =
      folder !== '' &&
      document.native?.format.fileName !== undefined &&
      this.writesSections(document, target);
    const scope = folder === '' || hasSections ? [] : scopeOperations(document, folder);
    const role = this.withDenials(this.roleOf(document, [...edits, ...scope]), document, target);
    // A manifest of another kind is reported under its own name, which OSSA may not allow.
    const name = document.native ? role.name : document.name;
    const out = this.outputFor(target);
    const leave = (status: Verdict['status'], detail: string): void =>
      this.take(document, name, target, this.outputFor(target), [{ field: '$', status, detail }]);

    if (passage.way === 'left') return leave('dropped', passage.reason);
    if (
      edits.some(({ path }) => path === FIELD.preamble) &&
      role.spec.instructions?.preamble?.trim() === ''
    )
      return leave('kept', 'It only imports what arrives by itself.');
    if (target.packs && role.type !== 'agent')
      return leave('dropped', 'A plugin has no instructions. Make it a skill.');
    if (passage.way === 'translated') this.translate(document, role, target, out);
    else for (const field of populatedFields(role.manifest)) out.report(field, 'kept');
    if (passage.way === 'copied') out.add(passage.piece);
    if (passage.way === 'stays') this.result.inPlace.push(document.file);
    if (hasSections) for (const piece of out.pieces) piece.path = folder + piece.path;
    if (passage.way === 'translated' && document.native)
      this.moved.push({ document, target, name });
    const rows = roleRows(role, target, out, edits.length > 0 ? inertFields(document) : []);
    const refusals = passage.way === 'translated' ? [] : this.refusalRows(document, target);
    this.take(document, name, target, out, refusals.length > 0 ? refusals : rows);
  }

  /** A client's own file arrives as it is, and so does a fault that keeps the client from loading it. */
  private refusalRows(document: RoleDocument, target: Target): Row[] {
    if (document.native?.format.client !== target.id) return [];
    return this.analysis
      .problemsOf(document)
      .filter(({ rule }) => rule === NOT_LOADED)
      .map(({ message }) => ({
        field: '$',
        status: 'dropped',
        detail: `The file is left as it is. ${message}`,
      }));
  }

  /** Such a target finds instructions by their folder, as the source does. */
  private writesSections(document: RoleDocument, target: Target): boolean {
    const trial = new Output(target);
    target.write(this.roleOf(document), trial);
    return trial.pieces.every(({ kind }) => kind === 'section');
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

  private take(
    document: RoleDocument,
    name: string,
    target: Target,
    out: Output,
    rows: readonly Row[],
  ): void {
    const { result } = this;
    const { file } = document;
    const fault = out.findings.find(isError);
    if (fault) return void result.refused.push({ role: document.name, reason: fault.message });

    const id = target.id as TargetId;
    for (const piece of out.pieces.flatMap((own) => placed(own, target))) {
      this.claimed.set(placeOf(piece).toLowerCase(), piece);
      result.pieces.push({ role: name, target: id, source: file, ...piece });
    }
    const item = itemOf(document);
    // There is a row for each key, which can be more than a call takes as arguments.
    for (const { field, status, detail } of rows)
      result.report.push({ role: name, target: id, field, status, detail, item, file });
    result.instructions.push(...out.instructions);
  }
}
