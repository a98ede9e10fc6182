import { groupBy } from '../document/grouping';
import { Analysis } from '../language/analysis';
import { itemOf, type RoleDocument } from '../language/role-document';
import { skillOf } from '../language/summary';

function isPrivate({ native }: RoleDocument): boolean {
  return native?.context.claim?.isPrivate === true;
}

/** The items, with what they use and import at any depth, and the other files of the skills among that. */
export function withUsedItems(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  accepts: (used: RoleDocument) => boolean = () => true,
): RoleDocument[] {
  const parts = groupBy(analysis.items(), (item) => skillOf(analysis, item));
  const found = new Set(documents);
  for (const document of found) {
    const named = analysis.factsOf(document).dependencies.filter(({ isRule }) => !isRule);
    const used = named.flatMap(({ to = '' }) => analysis.document(to) ?? []);
    for (const other of [...used.filter(accepts), ...(parts.get(document) ?? [])])
      if (!isPrivate(other)) found.add(other);
  }
  return [...found];
}

/** The files that are one person's own, and those that count only because such a file names them. */
export function privateFiles(analysis: Analysis): string[] {
  const items = analysis.items();
  const own = withUsedItems(analysis, items.filter(isPrivate));
  if (own.length === 0) return [];
  const standing = items.filter(
    (item) => !isPrivate(item) && item.native?.format.client !== '' && itemOf(item) !== 'file',
  );
  const shared = new Set(withUsedItems(analysis, standing).map(({ file }) => file));
  return [...new Set(own.map(({ file }) => file))].filter((file) => !shared.has(file));
}
