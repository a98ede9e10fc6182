import { fieldOperations } from '../../document/edit/field-operations';
import { extensionOf, folderOf, safeName, UniqueNames } from '../../document/file-path';
import { manifestText } from '../../document/manifest-text';
import { syntaxOf } from '../../document/parse';
import { serialize } from '../../document/serialize';
import { applyEdits } from '../../document/text-edit';
import type { Value } from '../../document/value';
import type { Renames } from '../../formats/client';
import type { Analysis, FileChange } from '../../language/analysis';
import { addressOf, applyToItem, Edits, withEntry, withoutItem } from '../../language/edit-item';
import type { RoleDocument } from '../../language/role-document';
import { textOf } from './pairs';
import { namesIn, renamesIn, textAfter } from './renames';

/** A role of the giving side, and the one that it replaces on the taking side. */
export interface Transfer {
  given?: RoleDocument;
  replaced?: RoleDocument;
}

/**
 * Adds what the chosen roles mean nothing without: the parents that the taker lacks, and the
 * renames of the roles that they name. `all` holds a transfer for every role.
 */
export function withPrerequisites(
  giver: Analysis,
  taker: Analysis,
  chosen: readonly Transfer[],
  all: readonly Transfer[],
): Transfer[] {
  const given = new Set(chosen.flatMap((transfer) => transfer.given ?? []));
  const family = new Set(
    giver.reachable([...given], ({ type, target }) => type === 'extends' && !taker.named(target)),
  );
  const named = new Set([...family].flatMap(namesIn));
  const needed = all.filter(({ given: role, replaced }) => {
    if (!role || given.has(role)) return false;
    const isRename = replaced !== undefined && replaced.name !== role.name;
    return family.has(role) || (isRename && named.has(role.name));
  });
  return [...chosen, ...needed];
}

export function renamesBy(transfers: readonly Transfer[]): Renames {
  return renamesIn(transfers.map(({ given, replaced }) => ({ before: replaced, after: given })));
}

/** The taker's other roles that name a renamed one, each with the text that follows the rename. */
function followers(taker: Analysis, transfers: readonly Transfer[]): Map<RoleDocument, string> {
  const renames = renamesBy(transfers);
  const replaced = new Set(transfers.map((transfer) => transfer.replaced));
  const roles = taker
    .roles()
    .filter((role) => !replaced.has(role) && namesIn(role).some((name) => renames.has(name)));
  return new Map(roles.map((role) => [role, textAfter(renames, taker, role)]));
}

/** The text of a file with one of its documents replaced. */
function spliced(text: string, { parsed, index, file }: RoleDocument, role: string): string {
  if (parsed.range.end - parsed.range.start === text.length) return role;
  if (syntaxOf(file) === 'json') return applyEdits(text, [{ ...parsed.range, text: role.trim() }]);
  const body = role.replace(/^\uFEFF/, '').replace(/(?<![\r\n])$/, '\n');
  const opened = index > 0 && !/^(?:[ \t]*(?:#.*)?\r?\n)*---\s/.test(body) ? `---\n${body}` : body;
  return applyEdits(text, [{ ...parsed.range, text: opened }]);
}

/** The replaced role's file, with the given role in its place. Undefined if it does not fit there. */
function inPlaceOf(
  text: string,
  replaced: RoleDocument,
  given: RoleDocument,
  givenText: string,
): string | undefined {
  if (!replaced.native) {
    if (given.native)
      return spliced(text, replaced, serializeFor(replaced.file, given.role ?? null));
    return syntaxOf(given.file) === syntaxOf(replaced.file)
      ? spliced(text, replaced, givenText)
      : undefined;
  }
  if (given.kind !== replaced.kind) return undefined;

  const { base } = replaced.native.context;
  const isEntry = base.length > 0 && given.parsed.value !== undefined;
  if (!isEntry) return givenText;
  return applyToItem(
    text,
    addressOf(replaced),
    fieldOperations(replaced.parsed.value, given.parsed.value),
  );
}

function serializeFor(file: string, role: Value): string {
  return syntaxOf(file) === 'json' ? serialize(role, 'json') : manifestText(role);
}

function addArrivals(
  giver: Analysis,
  taker: Analysis,
  arrivals: readonly RoleDocument[],
  edits: Edits,
): void {
  const leaving = new Set(
    edits.changes().flatMap(([path, text]) => (text === undefined ? path : [])),
  );
  const paths = new UniqueNames(taker.paths().filter((path) => !leaving.has(path)));

  for (const role of arrivals) {
    const { file, name, native, parsed } = role;
    if (native?.context.base.length) {
      edits.set(
        file,
        withEntry(
          file,
          leaving.delete(file) ? '' : edits.text(file),
          native.context.base,
          parsed.value ?? null,
        ),
      );
      continue;
    }
    const isAlone = giver.documentsOf(file).length === 1;
    const wanted = isAlone ? file : folderOf(file) + safeName(name) + extensionOf(file);
    edits.set(paths.claimPath(wanted), textOf(giver, role));
  }
}

/** The changes that give `taker` the giver's version of some roles. In the others, only references change. */
export function takeRoles(
  giver: Analysis,
  taker: Analysis,
  transfers: readonly Transfer[],
): FileChange[] {
  const edits = new Edits((file) => taker.text(file));
  const arrivals: RoleDocument[] = [];
  const following = followers(taker, transfers);
  const rewrites = Array.from(following.keys(), (role) => ({ given: role, replaced: role }));

  // From a file's last document to its first, so that the places of the others stay right.
  const ordered = [...transfers, ...rewrites].sort(
    (a, b) => (b.replaced?.index ?? 0) - (a.replaced?.index ?? 0),
  );
  for (const { given, replaced } of ordered) {
    const text = edits.text(replaced?.file ?? '');
    const edited =
      given &&
      replaced &&
      inPlaceOf(text, replaced, given, following.get(given) ?? textOf(giver, given));
    if (given && edited === undefined) arrivals.push(given);
    if (replaced) edits.set(replaced.file, edited ?? withoutItem(text, addressOf(replaced)));
  }

  addArrivals(giver, taker, arrivals, edits);
  return edits.changes();
}
