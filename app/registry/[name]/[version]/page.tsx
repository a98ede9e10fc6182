import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { BarrierView } from '@/components/registry/barrier-view';
import { linkPreview } from '@/components/registry/link-preview';
import { RegistryVersion } from '@/components/workbench/registry-version';
import { versionView } from '@/lib/server/registry/version-view';
import { ownOrigin, textParam, visit, type SearchParams } from '@/lib/server/registry/visit';
import { pageOf } from '@/lib/api-client/registry/releases';

interface Props {
  params: Promise<{ name: string; version: string }>;
  searchParams: Promise<SearchParams>;
}

const load = cache((name: string, version: string, against: string) =>
  visit(async (catalog) => {
    const entry = await catalog.find({ name, version });
    return entry && versionView(catalog, entry, against);
  }),
);

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  // Unlike the page's, these arrive decoded.
  const { name, version } = await params;
  const visited = await load(name, version, textParam(await searchParams, 'against'));
  if (visited.state !== 'open' || !visited.found) return { robots: { index: false } };
  return linkPreview(visited.found.card, await ownOrigin());
}

export default async function VersionPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [path, query] = [await params, await searchParams];
  const [name, version] = [decodeURIComponent(path.name), decodeURIComponent(path.version)];
  const against = textParam(query, 'against');
  const visited = await load(name, version, against);
  const address = pageOf({ name, version });
  const comparison = against && `?against=${encodeURIComponent(against)}`;
  if (visited.state !== 'open')
    return <BarrierView barrier={visited} address={address + comparison} params={query} />;
  if (!visited.found) notFound();
  if (pageOf(visited.found.entry) !== address) redirect(pageOf(visited.found.entry) + comparison);
  return <RegistryVersion view={visited.found} server={await ownOrigin()} />;
}
