'use client';

import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { shortIdOf } from '@/lib/links/short-link';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useHost, type Host } from '@/lib/session/host';
import { openRole } from '@/lib/session/state';
import { RoleDigest } from '../embed/role-digest';
import { MapView } from '../graph/map-view';
import { Segmented } from '../ui/segmented';
import { OpenedLink } from './opened-link';

const VIEWS = [
  ['role', 'Role'],
  ['graph', 'Map'],
] as const;

function fullAddress({ href, hash }: Location, { root, actions }: Host): string {
  const id = shortIdOf(href);
  if (!actions) return root + hash;
  return (id ? `/s/${id}` : '/share') + hash;
}

function Card(): ReactNode {
  const session = useSession();
  const host = useHost();
  const roles = useWorkspace((state) => state.roles);
  const role = useWorkspace(openRole);
  const [view, setView] = useState<'role' | 'graph'>('role');
  return (
    <main className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-lg border">
      <h1 className="sr-only">{session.state.name}</h1>
      <div className="flex shrink-0 items-center gap-2 border-b bg-canvas p-1.5">
        <select
          aria-label="Role"
          value={role?.id ?? ''}
          onChange={(event) => session.open(event.target.value)}
          className="control max-w-64 font-medium"
        >
          {roles.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Segmented label="View" value={view} choices={VIEWS} onChange={setView} />
        <a
          href={fullAddress(location, host)}
          target="_blank"
          rel="noreferrer"
          className="ml-auto flex h-6 shrink-0 items-center gap-1 px-1.5 text-sm font-medium text-accent"
        >
          <ExternalLink />
          <span className="max-sm:sr-only">Open in Rolesmith</span>
        </a>
      </div>
      {view === 'graph' ? <MapView /> : role && <RoleDigest role={role} />}
    </main>
  );
}

/** A link's roles, compact and read-only, for a frame in another site's page. */
export function EmbeddedView({ host }: { host: Host }): ReactNode {
  return (
    <OpenedLink embedded host={host}>
      <Card />
    </OpenedLink>
  );
}
