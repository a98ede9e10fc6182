import type { ReactNode } from 'react';
import { BarrierView } from '@/components/registry/barrier-view';
import { BrowseView } from '@/components/registry/browse-view';
import { searchAddress } from '@/components/registry/search-address';
import { LONGEST_QUERY, search } from '@/lib/server/registry/search';
import { ownOrigin, textParam, visit, type SearchParams } from '@/lib/server/registry/visit';

interface Props {
  searchParams: Promise<SearchParams>;
}

export default async function RegistryPage({ searchParams }: Props): Promise<ReactNode> {
  const params = await searchParams;
  const [q, label, capability, tool] = ['q', 'label', 'capability', 'tool'].map((key) =>
    textParam(params, key).slice(0, LONGEST_QUERY),
  );
  const page = Math.max(1, parseInt(textParam(params, 'page'), 10) || 1);
  const query = { q, label, capability, tool, page };
  const visited = await visit(({ database }) => search(database, query));
  if (visited.state !== 'open')
    return <BarrierView barrier={visited} address={searchAddress(query)} params={params} />;
  return <BrowseView query={query} results={visited.found} server={await ownOrigin()} />;
}
