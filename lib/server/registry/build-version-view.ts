import { UniqueNames } from '@/lib/core/document/file-path';
import { documentId } from '@/lib/core/language/document-id';
import type { Change } from '@/lib/core/review/changes/change';
import { encodeLink, LONGEST_LINK } from '@/lib/links/link';
import type { Bundle, Release } from '@/lib/api-client/registry/answers';
import { claimFile, releaseText } from '@/lib/api-client/registry/releases';
import { bundleOf } from './bundle';
import { cardOf, type Card } from './card';
import type { Catalog, Entry, HistoryItem } from './catalog';
import { neighbourhoodOf, type Neighbourhood } from './neighbourhood';
import { changesOf, Resolver, type Resolved } from './resolver';
import { dependentsOf, type Dependent } from './references';
import { latestOf } from './versions';

export interface VersionComparison {
  against: string;
  changes: Change[];
  /** The other version's text. */
  before: string;
}

/** All that a version's page shows. */
export interface VersionView {
  entry: Entry;
  card: Card;
  latest: string;
  history: HistoryItem[];
  dependents: Dependent[];
  neighbourhood: Neighbourhood;
  comparison?: VersionComparison;
  /** Absent if the roles are too large for an address. */
  designerLink?: string;
  notes: string[];
}

function designerLinkOf(bundle: Bundle): string | undefined {
  const paths = new UniqueNames();
  const files = bundle.roles.map((role): [string, string] => [claimFile(paths, role), role.text]);
  const open = documentId(files[0]?.[0] ?? '', 0);
  const link = `/share#${encodeLink({ name: releaseText(bundle), open, files })}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

async function comparisonWith(
  catalog: Catalog,
  other: Release,
  after: Resolved,
): Promise<VersionComparison | undefined> {
  const entry = await catalog.find(other);
  if (!entry) return undefined;
  const before = new Resolver().resolve(await catalog.lineage(entry));
  return { against: entry.version, changes: changesOf(before, after), before: entry.text };
}

/** It is compared with `against` if that is a version of the role, or else with the one it followed. */
export async function buildVersionView(
  catalog: Catalog,
  entry: Entry,
  against?: string,
): Promise<VersionView> {
  const { name, version } = entry;
  const history = await catalog.history(name);
  const versions = history.map((item) => item.version);
  const bundle = await bundleOf(catalog, entry);
  const dependents = await dependentsOf(catalog.database, entry);
  const resolver = new Resolver();
  const neighbourhood = await neighbourhoodOf(catalog, bundle, resolver, dependents);

  const resolved = resolver.resolve(await catalog.lineage(entry));
  const previous = history.find((item) => item.version === version)?.previous;
  const other = versions.find((known) => known === against) ?? previous;
  return {
    entry,
    card: cardOf(entry, resolved),
    latest: latestOf(versions) ?? version,
    history,
    dependents,
    neighbourhood,
    comparison: other
      ? await comparisonWith(catalog, { name, version: other }, resolved)
      : undefined,
    designerLink: designerLinkOf(bundle),
    notes: bundle.notes,
  };
}
