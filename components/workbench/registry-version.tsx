import type { ReactNode } from 'react';
import type { VersionView } from '@/lib/server/registry/version-view';
import { ChangeLine } from '../changes/change-line';
import { StillGraph } from '../graph/still-graph';
import { VersionPage } from '../registry/version-page';

/** A version's page, with the designer's own graph and its own way of listing changes. */
export function RegistryVersion({
  view,
  server,
}: {
  view: VersionView;
  server: string;
}): ReactNode {
  const { graph, centre, pages } = view.neighbourhood;
  return (
    <VersionPage
      view={view}
      server={server}
      graph={<StillGraph graph={graph} marked={centre} links={pages} />}
      changes={view.comparison?.changes.map((change, index) => (
        <ChangeLine key={index} change={change} />
      ))}
    />
  );
}
