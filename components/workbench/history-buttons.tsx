import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useSession, useWorkspace } from '@/lib/session/context';
import { IconButton } from '../ui/button';

/** Monaco binds its own keys, and a filter or dialog keeps the browser's undo for its text. */
function hasOwnUndo(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.matches('[data-shared-undo]')) return false;
  return target.closest('input, textarea, [role=dialog], .monaco-editor') !== null;
}

export function HistoryButtons(): ReactNode {
  const session = useSession();
  const undoLabel = useWorkspace((state) => state.history.past.at(-1)?.label);
  const redoLabel = useWorkspace((state) => state.history.future.at(-1)?.label);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo(event.target)) return;
      const key = event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) session.redo();
      else session.undo();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);

  return (
    <div className="flex gap-1.5 sm:mr-1.5">
      <IconButton
        data-repeats
        icon={Undo2}
        label={`Undo ${undoLabel ?? ''}`.trim()}
        disabled={!undoLabel}
        onClick={() => session.undo()}
      />
      <IconButton
        data-repeats
        icon={Redo2}
        label={`Redo ${redoLabel ?? ''}`.trim()}
        disabled={!redoLabel}
        onClick={() => session.redo()}
      />
    </div>
  );
}
