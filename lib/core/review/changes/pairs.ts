import { syntaxOf } from '../../document/parse';
import { documentText } from '../../document/slice';
import { canonicalText, withValue } from '../../document/value';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';

/** One role in two states of a workspace. It may be absent from either. */
export interface RolePair {
  before?: RoleDocument;
  after?: RoleDocument;
}

export function withoutName({ kind, parsed }: RoleDocument): string | undefined {
  if (!kind || parsed.value === undefined) return undefined;
  return canonicalText(withValue(parsed.value, kind.namePaths[0], ''));
}

/** Fills in `before` for the pairs that lack it, from those of `waiting` with the same key. */
export function matchBy(
  keyOf: (document: RoleDocument) => string | undefined,
  pairs: RolePair[],
  waiting: Set<RoleDocument>,
): void {
  if (pairs.every((pair) => pair.before)) return;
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
