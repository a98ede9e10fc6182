import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { BarrierView } from '@/components/registry/barrier-view';
import { visit, type SearchParams } from '@/lib/server/registry/visit';
import { pageOf } from '@/lib/api-client/registry/releases';

interface Props {
  params: Promise<{ name: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function LatestPage({ params, searchParams }: Props): Promise<ReactNode> {
  const name = decodeURIComponent((await params).name);
  const visited = await visit((catalog) => catalog.latest(name));
  if (visited.state === 'open') return visited.found ? redirect(pageOf(visited.found)) : notFound();
  const address = `/registry/${encodeURIComponent(name)}`;
  return <BarrierView barrier={visited} address={address} params={await searchParams} />;
}
