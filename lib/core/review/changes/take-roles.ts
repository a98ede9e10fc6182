import { extensionOf, folderOf, safeName, UniqueNames } from '../../document/file-path';
import { syntaxOf } from '../../document/parse';
import { withoutDocument } from '../../document/slice';
import { applyEdits } from '../../document/text-edit';
import type { Analysis, FileChange } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { textOf } from './compare';

/** A role of the giving side, and the one that it replaces on the taking side. */
export interface Transfer {
  given?: RoleDocument;
  replaced?: RoleDocument;
}

/** Parents that the taker lacks come along, since a role means nothing without them. */
function withParents(giver: Analysis, taker: Analysis, transfers: readonly Transfer[]): Transfer[] {
  const given = new Set(transfers.flatMap((transfer) => transfer.given ?? []));
  const lacking = giver
    .reachable([...given], ({ type, target }) => type === 'extends' && !taker.named(target))
    .filter((parent) => !given.has(parent));
  return [...transfers, ...lacking.map((parent) => ({ given: parent }))];
}

/** The text of a file with one of its documents replaced. */
function spliced(text: string, { parsed, index, file }: RoleDocument, role: string): string {
  if (parsed.range.end - parsed.range.start === text.length) return role;
  if (syntaxOf(file) === 'json') return applyEdits(text, [{ ...parsed.range, text: role.trim() }]);
  const body = role.replace(/^\uFEFF/, '').replace(/(?<![\r\n])$/, '\n');
  const opened = index > 0 && !/^(?:[ \t]*(?:#.*)?\r?\n)*---\s/.test(body) ? `---\n${body}` : body;
  return applyEdits(text, [{ ...parsed.range, text: opened }]);
}

/** The changes that give `taker` the giver's version of some roles, and touch no other role. */
export function takeRoles(
  giver: Analysis,
  taker: Analysis,
  transfers: readonly Transfer[],
): FileChange[] {
  const changes = new Map<string, string | undefined>();
  const arrivals: RoleDocument[] = [];
  // From a file's last document to its first, so that the places of the others stay right.
  const ordered = withParents(giver, taker, transfers).sort(
    (a, b) => (b.replaced?.index ?? 0) - (a.replaced?.index ?? 0),
  );
  for (const { given, replaced } of ordered) {
    const fits = given && replaced && syntaxOf(given.file) === syntaxOf(replaced.file);
    if (given && !fits) arrivals.push(given);
    if (!replaced) continue;
    const { file, index } = replaced;
    const text = changes.get(file) ?? taker.text(file);
    const edited = fits
      ? spliced(text, replaced, textOf(giver, given))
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
