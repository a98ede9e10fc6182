import type { ReactNode } from 'react';

// The pages use plain anchors: they work without script, and nothing is fetched ahead.

export const TEXT_LINK = 'font-medium text-accent hover:underline';

/** A word that leads to a search for it. */
export function Chip({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <a
      href={href}
      className="inline-block max-w-full min-w-6 truncate rounded-md bg-hover px-1.5 py-0.75 text-sm hover:bg-accent-soft hover:text-accent"
    >
      {children}
    </a>
  );
}

interface PanelProps {
  id?: string;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ id, title, aside, children }: PanelProps): ReactNode {
  return (
    <section
      id={id}
      aria-label={title}
      className="min-w-0 scroll-mt-4 overflow-hidden rounded-lg border"
    >
      <div className="flex min-h-9 items-center justify-between gap-2 border-b px-3">
        <h2 className="font-semibold wrap-anywhere">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-3 py-2 text-sm text-muted">{children}</p>;
}

export function GainsAccessBadge(): ReactNode {
  return (
    <span className="shrink-0 rounded-sm bg-warning-soft px-1.5 py-0.5 text-xs font-medium text-warning">
      Gains access
    </span>
  );
}
