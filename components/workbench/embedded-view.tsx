'use client';

import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSession, useWorkspace } from '@/lib/store/context';
import { openRole } from '@/lib/store/state';
import { RoleDigest } from '../embed/role-digest';
import { MapView } from '../graph/map-view';
import { Segmented } from '../ui/segmented';
import { OpenedLink } from './opened-link';

const VIEWS = [
  ['role', 'Role'],
  ['graph', 'Map'],
] as const;

function fullAddress({ pathname, hash }: Location): string {
  const id = pathname.split('/')[2];
  return (id ? `/s/${id}` : '/share') + hash;
}

function Card(): ReactNode {
  const session = useSession();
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
          href={fullAddress(location)}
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
export function EmbeddedView(): ReactNode {
  return (
    <OpenedLink embedded>
      <Card />
    </OpenedLink>
  );
}
