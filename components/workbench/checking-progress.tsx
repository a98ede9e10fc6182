import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { FileProgress } from '../ui/progress';

/** Floats over the panes, so that they neither move nor stop taking input. */
export function CheckingProgress(): ReactNode {
  const checking = useWorkspace((state) => state.checking);
  if (!checking) return null;
  return (
    <div className="pointer-events-none absolute inset-x-0 bottom-16 z-30 mx-auto w-64 rounded-lg border border-line-strong bg-raised px-3 py-2 shadow-lg">
      <FileProgress verb="Checked" {...checking} />
    </div>
  );
}
