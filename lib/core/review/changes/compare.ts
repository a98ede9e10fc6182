import { syntaxOf } from '../../document/parse';
import { documentText } from '../../document/slice';
import { canonicalText, withValue } from '../../document/value';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import type { Change } from './change';
import { changesBetween, stateOf } from './role-changes';

/** One role in two states of a workspace. It may be absent from either. */
export interface RolePair {
  before?: RoleDocument;
  after?: RoleDocument;
}

export interface RoleDifference {
  name: string;
  /** `rewritten`: its text differs, and its effective role does not. */
  status: 'added' | 'removed' | 'changed' | 'rewritten';
  widened: boolean;
  changes: Change[];
  /** False where every change is inherited. */
  edited: boolean;
  beforeId?: string;
  afterId?: string;
}

function withoutName({ kind, parsed }: RoleDocument): string | undefined {
  if (!kind || parsed.value === undefined) return undefined;
  return canonicalText(withValue(parsed.value, kind.namePaths[0], ''));
}

/** Fills in `before` for the pairs that lack it, from those of `waiting` with the same key. */
function matchBy(
  keyOf: (document: RoleDocument) => string | undefined,
  pairs: RolePair[],
  waiting: Set<RoleDocument>,
): void {
  const byKey = new Map<string | undefined, RoleDocument[]>();
  for (const document of waiting) {
    const key = keyOf(document);
    if (!byKey.has(key)) byKey.set(key, []);
    if (key !== undefined) byKey.get(key)?.push(document);
  }
  for (const pair of pairs) {
    if (pair.before || !pair.after || waiting.size === 0) continue;
    pair.before = byKey.get(keyOf(pair.after))?.shift();
    if (pair.before) waiting.delete(pair.before);
  }
}

/** Roles are matched by name, wherever their files are. One that only changed its name is matched too. */
export function pairRoles(before: Analysis, after: Analysis): RolePair[] {
  const pairs = after.documents().map((document): RolePair => ({ after: document }));
  const waiting = new Set(before.documents());
  matchBy(({ name }) => name, pairs, waiting);
  matchBy(withoutName, pairs, waiting);
  return [...pairs, ...Array.from(waiting, (document) => ({ before: document }))];
}

export function textOf(analysis: Analysis, document: RoleDocument | undefined): string {
  if (!document) return '';
  return documentText(analysis.text(document.file), syntaxOf(document.file), document.parsed);
}

function rank({ widened, status, edited }: RoleDifference): number {
  if (status === 'rewritten') return 4;
  return (widened ? 0 : 2) + (edited ? 0 : 1);
}

/** The roles that differ: the widened first, and an edited role before those that inherit the edit. */
export function compareRoles(
  before: Analysis,
  after: Analysis,
  pairs: readonly RolePair[] = pairRoles(before, after),
): RoleDifference[] {
  const differences = pairs.flatMap((pair): RoleDifference[] => {
    const edited = textOf(before, pair.before) !== textOf(after, pair.after);
    const changes = changesBetween(
      pair.before && stateOf(before, pair.before),
      pair.after && stateOf(after, pair.after),
    );
    if (!edited && changes.length === 0) return [];

    let status: RoleDifference['status'] = changes.length > 0 ? 'changed' : 'rewritten';
    if (!pair.before) status = 'added';
    if (!pair.after) status = 'removed';
    const name = (pair.after ?? pair.before)?.name ?? '';
    const widened = changes.some((change) => change.widened);
    const ids = { beforeId: pair.before?.id, afterId: pair.after?.id };
    return [{ name, status, widened, changes, edited, ...ids }];
  });
  return differences.sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** The shape of `rolesmith diff --format json`. Programs rely on it. */
export function reportedRoles(roles: readonly RoleDifference[]): Omit<RoleDifference, 'edited'>[] {
  return roles
    .filter(({ status }) => status !== 'rewritten')
    .map(({ name, status, widened, changes }) => ({ name, status, widened, changes }));
}
