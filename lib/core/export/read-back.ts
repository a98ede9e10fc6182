// Reads what an export writes as its targets would, and asks the permission model about it.
import { DECIDING_CLIENTS } from '../clients/formats';
import type { TargetId } from '../clients/targets';
import { groupBy } from '../document/grouping';
import type { Target } from '../formats/exporting/target';
import { Analysis } from '../language/analysis';
import { policiesOf } from '../language/permissions/policies';
import { itemOf, roleNameOf, type RoleDocument } from '../language/role-document';
import { gainsBetween, meaningOf, type Gain } from '../permissions/gains';
import { decide, isLooser, type Policy } from '../permissions/policy';
import { gainChanges, orTooMany } from '../review/changes/gain-changes';
import { isKnownTool } from '../tools/tool-name';
import type { OwnedPiece } from './target-export';
import { policyOfSettings } from './items/settings';
import { planWrites } from './plan-writes';
import type { ReportRow } from './report';

/** An item that was written anew for a target, and the name that its rows have. */
export interface Moved {
  document: RoleDocument;
  target: Target;
  name: string;
}

export interface ReadBack {
  rows: ReportRow[];
  /** What the new files do to others. */
  notes: string[];
}

const BETWEEN_ITEMS = ['item/hidden', 'item/loads-twice', 'instructions/too-long'];

/** Only a rule that someone wrote can be lost. Clients also differ in what they ask by themselves. */
function hasRules(analysis: Analysis, document: RoleDocument): boolean {
  if (itemOf(document) === 'settings') return true;
  const policies = policiesOf(analysis);
  if (itemOf(document) !== 'agent' || policies.clientOf(document) === undefined) return false;
  const rules = policies.policyOf(document).layers.flat();
  return rules.some(
    ({ origin, answer, entry }) =>
      origin &&
      entry !== undefined &&
      (answer === 'ask' ||
        (answer === 'deny' && (origin.id !== document.id || !isKnownTool(entry)))),
  );
}

function resultOf(
  analysis: Analysis,
  pieces: readonly OwnedPiece[],
  standing: readonly RoleDocument[],
): Analysis {
  const files = new Map(
    standing.map(({ file }) => [analysis.placeOf(file).path, analysis.text(file)]),
  );
  // Only parts of files need a plan, which also works out a fingerprint of each piece.
  for (const piece of pieces) if (piece.kind === 'file') files.set(piece.path, piece.text);
  const parts = pieces.filter(({ kind }) => kind !== 'file');
  const { writes } = planWrites(parts, {
    read: (path) => files.get(path),
    receipts: [],
    covers: () => true,
  });
  for (const { path, after } of writes) if (after !== undefined) files.set(path, after);
  return new Analysis(files);
}

/** One sentence for each pair of answers, however many rules are lost. */
function gainDetails(before: Policy, after: Policy, counts: (gain: Gain) => boolean): string[] {
  const changes = orTooMany(() =>
    gainChanges(gainsBetween(before, after).filter(counts), [], () => undefined),
  );
  return changes.map(({ detail }) => detail);
}

class Reader {
  private readonly gains = new Map<string, string[]>();

  constructor(
    private readonly analysis: Analysis,
    private readonly result: Analysis,
  ) {}

  /** `written` is the agent or the skill in the target's files. */
  rowsFor(
    moved: Moved,
    written: RoleDocument | undefined,
    told: readonly ReportRow[],
  ): Pick<ReportRow, 'field' | 'status' | 'detail'>[] {
    const { document, target } = moved;
    const client = target.packs?.client ?? target.id;
    const item = itemOf(document);
    if (item === 'skill' || item === 'command') return this.unloaded(written, target);
    const after = policiesOf(this.result);
    const main = after.mainPolicyOf(after.topProject(client));
    const isWritten = ({ before }: Gain): boolean =>
      before.because.some(({ origin, lack }) => origin && !lack);
    if (item === 'settings')
      return this.widened(policyOfSettings(this.analysis, document), main, isWritten);
    if (!written?.role) return [];

    const isTold = told.some(({ status }) => status === 'widened');
    const isOwnGain = (gain: Gain): boolean => {
      const isOwnRule = gain.before.because.some(({ origin }) => origin?.id === document.id);
      // What the project's rules no longer hold back is told once, of the settings.
      if (!isOwnRule)
        return isWritten(gain) && isLooser(gain.after.answer, decide(main, gain.call).answer);
      return isWritten(gain) && !(isTold && gain.before.answer === 'deny');
    };
    return this.widened(
      policiesOf(this.analysis).policyOf(document),
      after.policyOf(written, client),
      isOwnGain,
      String(isTold),
    );
  }

  private unloaded(
    written: RoleDocument | undefined,
    target: Target,
  ): Pick<ReportRow, 'field' | 'status' | 'detail'>[] {
    if (!written || this.result.loadedBy(written).includes(target.packs?.client ?? target.id))
      return [];
    const reason = this.result
      .problemsOf(written)
      .find(({ severity }) => severity !== 'info')?.message;
    return [
      { field: '$', status: 'dropped', detail: reason ?? `${target.label} does not load it.` },
    ];
  }

  private widened(
    before: Policy,
    after: Policy,
    counts: (gain: Gain) => boolean,
    more: string = '',
  ): Pick<ReportRow, 'field' | 'status' | 'detail'>[] {
    const key = meaningOf(before) + meaningOf(after) + more;
    const details = this.gains.get(key) ?? gainDetails(before, after, counts);
    this.gains.set(key, details);
    return details.map((detail) => ({ field: '$.permissions', status: 'widened', detail }));
  }
}

/** `standing` are the items that lie in the project already. */
export function readBack(
  analysis: Analysis,
  pieces: readonly OwnedPiece[],
  moved: readonly Moved[],
  standing: readonly RoleDocument[],
  report: readonly ReportRow[],
): ReadBack {
  const isAgent = (document: RoleDocument): boolean => itemOf(document) === 'agent';
  const checked = moved.filter(
    ({ document, target }) =>
      DECIDING_CLIENTS.includes(target.packs?.client ?? target.id) &&
      (!isAgent(document) || hasRules(analysis, document)),
  );
  if (checked.length === 0) return { rows: [], notes: [] };

  // Agents with nothing but lists of tools are judged as they are written, and may be thousands.
  const keyOf = (target: string, name: string, file: string): string =>
    JSON.stringify([target, name, file]);
  const own = groupBy(pieces, ({ target, role, source }) => keyOf(target, role, source));
  const ownOf = ({ target, name, document }: Moved): OwnedPiece[] =>
    own.get(keyOf(target.id, name, document.file)) ?? [];
  const skipped = new Set(moved.filter(({ document }) => isAgent(document)).flatMap(ownOf));
  for (const piece of checked.flatMap(ownOf)) skipped.delete(piece);
  const others = standing.filter((document) => !isAgent(document));
  const result = resultOf(
    analysis,
    pieces.filter((piece) => !skipped.has(piece)),
    others,
  );

  const reader = new Reader(analysis, result);
  const told = groupBy(report, ({ target, role, file = '' }) => keyOf(target, role, file));
  const rows = checked.flatMap((one) => {
    const { document, target, name } = one;
    const kinds = isAgent(document) ? ['agent'] : ['skill', 'command'];
    const written = ownOf(one)
      .flatMap(({ path }) => result.documentsOf(path))
      .find(
        (item) =>
          kinds.includes(itemOf(item)) &&
          (!item.native?.context.base.length || roleNameOf(item) === name),
      );
    const isJudged = itemOf(document) === 'settings' || written !== undefined;
    const found = isJudged
      ? reader.rowsFor(one, written, told.get(keyOf(target.id, name, document.file)) ?? [])
      : [];
    return found.map((row): ReportRow => ({
      role: name,
      target: target.id as TargetId,
      ...row,
      item: itemOf(document),
      file: document.file,
    }));
  });

  const known = new Set(
    others.flatMap((document) => analysis.problemsOf(document)).map(({ message }) => message),
  );
  const notes = result
    .problems()
    .filter(({ rule, message }) => BETWEEN_ITEMS.includes(rule) && !known.has(message));
  return { rows, notes: notes.map(({ file, message }) => `${file}: ${message}`) };
}
