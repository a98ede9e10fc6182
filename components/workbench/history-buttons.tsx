import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { changesBetween } from '@/lib/core/document/text-changes';
import { useSession, useWorkspace } from '@/lib/session/context';
import { IconButton } from '../ui/button';

/** Monaco binds its own keys, and a filter or dialog keeps the browser's undo for its text. */
function hasOwnUndo(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.matches('[data-shared-undo]')) return false;
  return target.closest('input, textarea, [role=dialog], .monaco-editor') !== null;
}

const LONGEST_WAIT_FRAMES = 120;

/** A field that is given another value puts its caret at the end. It belongs where the text changed. */
function keepCaret(field: EventTarget | null): void {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  const before = field.value;
  const typed = new AbortController();
  field.addEventListener('input', () => typed.abort(), { once: true });
  const place = (frames: number): void => {
    if (typed.signal.aborted || frames === 0) return;
    const last = changesBetween(before, field.value).at(-1);
    if (!last) return void requestAnimationFrame(() => place(frames - 1));
    const caret = field.value.length - (before.length - last.end);
    field.setSelectionRange(caret, caret);
  };
  place(LONGEST_WAIT_FRAMES);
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
      keepCaret(event.target);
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
