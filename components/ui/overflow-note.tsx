import type { ReactNode } from 'react';

/** More rows than this would make the page slow to open, every time that it is opened. */
export const MOST_ROWS = 200;

export function OverflowNote({ total }: { total: number }): ReactNode {
  if (total <= MOST_ROWS) return null;
  return (
    <p className="text-sm text-muted">
      {(total - MOST_ROWS).toLocaleString('en')} more are only in the text.
    </p>
  );
}
