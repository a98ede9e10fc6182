import { extensionOf, folderOf, safeName, UniqueNames } from '../../document/file-path';
import { syntaxOf } from '../../document/parse';
import { withoutDocument } from '../../document/slice';
import { applyEdits } from '../../document/text-edit';
import type { Analysis, FileChange } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { textOf } from './pairs';
import { namesIn, renamesIn, textAfter, type Renames } from './renames';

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
    .documents()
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

/** The changes that give `taker` the giver's version of some roles. In the others, only references change. */
export function takeRoles(
  giver: Analysis,
  taker: Analysis,
  transfers: readonly Transfer[],
): FileChange[] {
  const changes = new Map<string, string | undefined>();
  const arrivals: RoleDocument[] = [];
  const following = followers(taker, transfers);
  const rewrites = Array.from(following.keys(), (role) => ({ given: role, replaced: role }));
  // From a file's last document to its first, so that the places of the others stay right.
  const ordered = [...transfers, ...rewrites].sort(
    (a, b) => (b.replaced?.index ?? 0) - (a.replaced?.index ?? 0),
  );
  for (const { given, replaced } of ordered) {
    const fits = given && replaced && syntaxOf(given.file) === syntaxOf(replaced.file);
    if (given && !fits) arrivals.push(given);
    if (!replaced) continue;
    const { file, index } = replaced;
    const text = changes.get(file) ?? taker.text(file);
    const edited = fits
      ? spliced(text, replaced, following.get(given) ?? textOf(giver, given))
      : withoutDocument(text, syntaxOf(file), index);
    changes.set(file, edited);
  }

  const paths = new UniqueNames(taker.documents().map(({ file }) => file));
  for (const role of arrivals) {
    const { file, name } = role;
    const isAlone = giver.documentsOf(file).length === 1;
    const wanted = isAlone ? file : folderOf(file) + safeName(name) + extensionOf(file);
    changes.set(paths.claimPath(wanted), textOf(giver, role));
  }
  return [...changes];
}
