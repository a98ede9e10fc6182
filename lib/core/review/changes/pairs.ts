import { manifestText } from '../../document/manifest-text';
import { syntaxOf } from '../../document/parse';
import { documentText } from '../../document/slice';
import { canonicalText, textAt, withValue, type Path } from '../../document/value';
import { FIELD } from '../../formats/exporting/fields';
import { KINDS } from '../../kinds/kinds';
import type { Analysis } from '../../language/analysis';
import { roleNameOf, type Native, type RoleDocument } from '../../language/role-document';

/** One role in two states of a workspace. It may be absent from either. */
export interface RolePair {
  before?: RoleDocument;
  after?: RoleDocument;
}

export function withoutName({ kind, role }: RoleDocument): string | undefined {
  if (!kind || role === undefined) return undefined;
  return canonicalText(withValue(role, KINDS[kind.model].namePaths[0], ''));
}

export function unnumberedName(document: RoleDocument): string {
  return roleNameOf(document).replace(/-\d+$/, '');
}

type Key = (document: RoleDocument) => string | undefined;

/** A key that holds only for the items of clients' own files. */
function ofNative(keyOf: (native: Native, name: string) => unknown[]): Key {
  return ({ native, name }) => native && JSON.stringify(keyOf(native, name));
}

function sharing(path: Path): Key {
  return (document) => {
    const text = textAt(document.role, path);
    return text && `${unnumberedName(document)}\n${text}`;
  };
}

/** From the surest sign that two documents are one role to the weakest. No key holds a root. */
const LIKENESSES: readonly Key[] = [
  ofNative(({ context }, name) => [context.source.path, name]),
  ofNative(({ format, context }, name) => [format.id, context.claim?.project, name]),
  ({ native, name }) => (native ? undefined : name),
  sharing(FIELD.role),
  sharing(FIELD.description),
  roleNameOf,
  withoutName,
];

/** A new manifest that generates a file which was there before is that file's role. */
function matchGenerated(pairs: RolePair[], before: Analysis, after: Analysis): void {
  const generated = after.withGenerated().filter((document) => document.generated);
  if (generated.length === 0) return;

  const earlier = new Map(before.roles().map((document) => [LIKENESSES[0]?.(document), document]));
  const bySource = new Map(generated.map((document) => [after.sourceOf(document), document]));
  for (const pair of pairs) {
    const output = bySource.get(pair.after);
    if (output && !pair.before && !pair.after?.native)
      pair.before = earlier.get(LIKENESSES[0]?.(output));
  }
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
  const pairs = after.withGenerated().map((document): RolePair => ({ after: document }));
  const waiting = new Set(before.withGenerated());
  for (const keyOf of LIKENESSES) matchBy(keyOf, pairs, waiting);
  matchGenerated(pairs, before, after);
  return [...pairs, ...Array.from(waiting, (document) => ({ before: document }))];
}

/** A document's text by itself. An entry of a client's file is shown as its fields. */
export function textOf(analysis: Analysis, document: RoleDocument | undefined): string {
  if (!document) return '';
  const { file, native, parsed } = document;
  if (!native) return documentText(analysis.text(file), syntaxOf(file), parsed);
  return native.context.base.length > 0 ? manifestText(parsed.value ?? null) : analysis.text(file);
}

/** A name for each pair that no other has: the role's own, with its file where that is needed. */
export function keysOf(pairs: readonly RolePair[]): Map<RolePair, string> {
  const taken = new Set<string>();
  return new Map(
    pairs.map((pair) => {
      const { name = '', id = '' } = pair.after ?? pair.before ?? {};
      const key = taken.has(name) ? `${name} ${pair.after ? '' : 'was '}${id}` : name;
      taken.add(key);
      return [pair, key];
    }),
  );
}

/** The documents that none of `others` has the name of. Of several namesakes, each is matched once. */
export function withoutCounterparts(
  documents: readonly RoleDocument[],
  others: readonly RoleDocument[],
): RoleDocument[] {
  const [pairs, waiting] = [others.map((after): RolePair => ({ after })), new Set(documents)];
  for (const keyOf of LIKENESSES.slice(0, -1)) matchBy(keyOf, pairs, waiting);
  return [...waiting];
}
