import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { showView, useView, VIEWS } from '@/lib/session/view';

export function ViewTabs(): ReactNode {
  const view = useView((state) => state.view);
  const hasClientFiles = useWorkspace(({ roles }) => roles.some(({ base }) => base));
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const offered = VIEWS.filter(([id]) => id !== 'overview' || hasClientFiles || view === id);

  return (
    <nav
      aria-label="Views"
      className="flex h-11.75 shrink-0 items-center gap-4 px-2 max-md:order-last max-md:h-9 max-md:w-full max-md:px-0"
    >
      {offered.map(([id, label]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === view}
          onClick={() => showView(id)}
          className="relative h-full font-semibold text-muted hover:text-ink aria-pressed:text-ink aria-pressed:shadow-[inset_0_-2px_var(--color-accent)]"
        >
          {label}
          {id === 'changes' && comparing && (
            <span className="absolute top-1/4 -right-2 size-1.5 rounded-full bg-accent" />
          )}
        </button>
      ))}
    </nav>
  );
}
