import { isSpriteReference } from '@/lib/core/kinds/kind';
import type { PublishedRole, Release } from '@/lib/api-client/registry/answers';
import { isRegistryName } from '@/lib/api-client/registry/releases';
import type { Database, Tables } from '../database/tables';
import type { Entry } from './catalog';
import { documentOf, type Resolved } from './resolver';
import { highestFirst } from './versions';

export type ReferenceRow = Tables['role_ties'];

export interface Dependent extends Release {
  kind: PublishedRole['kind'];
  type: ReferenceRow['type'];
}

export function referencesIn(
  { name, version, pins }: Entry,
  { analysis, document }: Resolved,
): ReferenceRow[] {
  const links = analysis.linksOf(document.id);
  const parents = links
    .filter(({ type }) => type === 'extends')
    .map(({ target }) => analysis.named(target)?.name);
  const ofAncestors = pins.map((pin): ReferenceRow => {
    const type = parents.includes(pin.name) ? 'extends' : 'inherits';
    return { name, version, type, target: pin.name, target_version: pin.version };
  });
  const ofDependencies = links.flatMap(({ type, target }): ReferenceRow[] => {
    if (type === 'extends' || isSpriteReference(type) || !isRegistryName(target)) return [];
    return [{ name, version, type, target, target_version: null }];
  });
  return [...ofAncestors, ...ofDependencies];
}

/** The roles that pin this version or depend on its role, each in its highest version that does. */
export async function dependentsOf(database: Database, entry: Entry): Promise<Dependent[]> {
  const names = documentOf(entry).names.map(({ name }) => name);
  const rows = await database
    .selectFrom('role_ties as reference')
    .innerJoin('role_versions as role', (join) =>
      join
        .onRef('role.name', '=', 'reference.name')
        .onRef('role.version', '=', 'reference.version'),
    )
    .select(['reference.name', 'reference.version', 'role.kind', 'reference.type'])
    .where('target', 'in', [entry.name, ...names.filter(isRegistryName)])
    .where((reference) =>
      reference.or([
        reference('target_version', 'is', null),
        reference.and({ target: entry.name, target_version: entry.version }),
      ]),
    )
    .execute();

  const highest = new Map<string, Dependent>();
  for (const row of rows.sort((a, b) => highestFirst(b.version, a.version)))
    highest.set(`${row.name}\n${row.type}`, row);
  return [...highest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, dependent]) => dependent);
}
