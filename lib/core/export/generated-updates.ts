import { targetsNamed } from '../clients/targets';
import { fieldOperations } from '../document/edit/field-operations';
import { textAt, type Value } from '../document/value';
import type { Analysis, FileChange } from '../language/analysis';
import { Edits } from '../language/edit-item';
import { contentAt, replaceReceipt } from '../language/receipt-edits';
import type { RoleDocument } from '../language/role-document';
import { withTrial } from '../language/trial';
import { describeSlot, fingerprint } from '../receipts/slots';
import { changesBetween } from '../review/changes/role-changes';
import { stateOf } from '../review/changes/role-state';
import { Destination } from './destination';
import { exportToTargets } from './export-targets';
import { placeOf } from './pieces';
import { widenings } from './report';

/** A generated file that its manifest has moved on from. */
export interface StaleFile {
  id: string;
  file: string;
  /** What the agent would gain, or can do against its manifest. */
  widenings: string[];
}

export interface GeneratedUpdates {
  /** Those that wait for a yes. */
  stale: StaleFile[];
  /** Those whose client cannot hold the agent to its manifest's limits. */
  unenforced: StaleFile[];
  /** The edits of those that are brought up to date, the receipts included. */
  changes: FileChange[];
}

export const NO_UPDATES: GeneratedUpdates = { stale: [], unenforced: [], changes: [] };

export interface UpdateRequest {
  /** The ids of the generated documents that may gain access, or lose an outside edit. */
  agreed?: readonly string[];
}

interface Update {
  document: RoleDocument;
  content: Value;
  widenings: string[];
}

/** What a generated document would hold if it were exported now. Undefined if that cannot be told. */
export function regenerate(
  analysis: Analysis,
  document: RoleDocument,
  destination: Destination,
): Update | undefined {
  const { generated, native, file } = document;
  const source = analysis.sourceOf(document);
  if (!generated || !native || !source || source.native || generated.project !== '')
    return undefined;

  const targets = targetsNamed([generated.receipt.target]);
  const { pieces, report } = exportToTargets(analysis, [source], targets, {
    destination: () => destination,
  });
  const place = `${generated.receipt.path}\n${describeSlot(generated.receipt.slot)}`;
  const piece = pieces.find((candidate) => placeOf(candidate) === place);
  if (!piece) return undefined;

  const content = 'text' in piece ? piece.text : piece.value;
  const isCurrent =
    fingerprint(content) === fingerprint(contentAt(file, analysis.text(file), native.context.base));
  return {
    document,
    content: isCurrent ? contentAt(file, analysis.text(file), native.context.base) : content,
    widenings: widenings(report).map(({ detail }) => detail),
  };
}

function editsFor(analysis: Analysis, updates: readonly Update[]): FileChange[] {
  const edits = new Edits((file) => analysis.text(file));
  for (const { document, content } of updates) {
    const { file, native, generated } = document;
    const base = native?.context.base ?? [];
    if (base.length === 0) edits.set(file, textAt(content, []));
    else edits.apply(document, fieldOperations(contentAt(file, edits.text(file), base), content));

    const role = analysis.sourceOf(document)?.name;
    if (generated) replaceReceipt(edits, generated, { fingerprint: fingerprint(content), role });
  }
  return edits.changes().filter(([file, text]) => text !== analysis.text(file));
}

/** Brings generated files up to date. One that would gain access, or was edited, waits for a yes. */
export function updateGenerated(
  analysis: Analysis,
  { agreed = [] }: UpdateRequest = {},
): GeneratedUpdates {
  const generated = analysis.withGenerated().filter((document) => document.generated);
  if (generated.length === 0) return NO_UPDATES;

  const destination = Destination.of(analysis);
  const regenerated = generated
    .filter(({ id, generated: origin }) => !origin?.isEdited || agreed.includes(id))
    .flatMap((document) => regenerate(analysis, document, destination) ?? []);
  const unenforced = regenerated.flatMap(({ document: { id, file }, widenings: all }) =>
    all.length > 0 ? { id, file, widenings: all } : [],
  );
  const updates = regenerated.filter(
    ({ document, content }) =>
      document.generated?.isEdited === true ||
      fingerprint(content) !== document.generated?.receipt.fingerprint,
  );
  if (updates.length === 0) return { ...NO_UPDATES, unenforced };

  const before = updates.map(({ document }) => stateOf(analysis, document));
  const gains = withTrial(analysis, editsFor(analysis, updates), () =>
    before.map((state) => {
      const later = analysis.document(state.document.id);
      return changesBetween(state, later && stateOf(analysis, later)).filter(
        ({ widened }) => widened,
      );
    }),
  );
  const stale = updates.flatMap(({ document: { id, file }, widenings: more }, index) => {
    const gained = (gains[index] ?? []).map(({ detail }) => detail);
    return gained.length > 0 && !agreed.includes(id)
      ? { id, file, widenings: [...gained, ...more] }
      : [];
  });
  const ready = updates.filter(({ document }) => stale.every(({ id }) => id !== document.id));
  return { stale, unenforced, changes: editsFor(analysis, ready) };
}
