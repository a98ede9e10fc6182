import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { showView, useView } from '@/lib/store/view';

const VIEWS = [
  ['overview', 'Overview'],
  ['edit', 'Edit'],
] as const;

export function ViewTabs(): ReactNode {
  const view = useView((state) => state.view);
  const hasClientFiles = useWorkspace(({ roles }) => roles.some(({ base }) => base));
  if (!hasClientFiles && view === 'edit') return null;

  return (
    <nav
      aria-label="Views"
      className="flex h-11.75 shrink-0 items-center gap-4 px-2 max-md:order-last max-md:h-9 max-md:w-full max-md:px-0"
    >
      {VIEWS.map(([id, label]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === view}
          onClick={() => showView(id)}
          className="h-full font-semibold text-muted hover:text-ink aria-pressed:text-ink aria-pressed:shadow-[inset_0_-2px_var(--color-accent)]"
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
