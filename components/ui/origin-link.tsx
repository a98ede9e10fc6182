import { CornerLeftUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Origin } from '@/lib/core/resolve/merge';
import { useSession, useWorkspace } from '@/lib/session/context';

/** Names the role that a value came from, and leads to where it is written. */
export function OriginLink({ origin: { id, name, path } }: { origin: Origin }): ReactNode {
  const session = useSession();
  const own = useWorkspace((state) => state.openId === id);
  return (
    <button
      type="button"
      aria-label={own ? 'Set in this role' : `From ${name}`}
      onClick={() => session.reveal({ id, path, source: 'link' })}
      className={`inline-flex h-6 max-w-40 shrink-0 items-center gap-1 rounded-md px-1.5 text-xs hover:bg-hover ${own ? 'text-muted' : 'text-accent'}`}
    >
      {!own && <CornerLeftUp className="size-3!" />}
      <span className="truncate">{own ? 'this role' : name}</span>
    </button>
  );
}
