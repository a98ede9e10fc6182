import type { CSSProperties, ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { errorMessage } from '@/lib/core/document/wording';
import type { Step } from '@/lib/session/history';
import type { Session } from '@/lib/session/session';
import { Message } from './message';
import { SeverityIcon } from './severity';

const UNDO_MS = 12_000;

const CLASSES = {
  toast:
    'pointer-events-auto flex min-h-8 w-full items-center gap-2 rounded-md border border-accent bg-accent-soft pr-1 pl-3 font-sans text-sm/3.5 text-ink data-[front=false]:data-[expanded=false]:*:opacity-0',
  content: 'min-w-0 flex-1 py-px',
  error: 'border-error! bg-error-soft!',
  actionButton: 'h-6 shrink-0 rounded-md px-2 font-medium text-accent hover:bg-raised',
};

// They lie in the free part of the status bar, and so cover nothing. A narrow screen makes room for them.
const STYLE = { '--width': 'min(64rem, max(100vw - 28rem, 34rem))' } as CSSProperties;
const OFFSET = { bottom: 2, right: 6, left: 6 };

export function Toasts(): ReactNode {
  return (
    <Toaster
      position="bottom-right"
      style={STYLE}
      gap={3}
      offset={OFFSET}
      mobileOffset={OFFSET}
      icons={{ error: <SeverityIcon severity="error" /> }}
      toastOptions={{ unstyled: true, classNames: CLASSES }}
    />
  );
}

export function notify(text: string, undo?: () => void): void {
  const action = undo && { label: 'Undo', onClick: undo };
  toast(<Message text={text} />, { action, duration: undo ? UNDO_MS : 6000 });
}

/** Tells of an edit and offers to undo it, for as long as the edit stands. */
export function notifyStep(session: Session, step: Step, text: string): void {
  const stop = session.store.subscribe(({ history }) => {
    if (history.future.includes(step)) toast.dismiss(id);
  });
  const action = { label: 'Undo', onClick: () => attempt(() => session.revert(step)) };
  const id = toast(<Message text={text} />, {
    action,
    duration: UNDO_MS,
    onDismiss: stop,
    onAutoClose: stop,
  });
}

/** Holds an action back until the user insists. */
export function askToInsist(text: string, label: string, onClick: () => void): void {
  toast(<Message text={text} />, { action: { label, onClick }, duration: UNDO_MS });
}

export function notifyError(error: unknown): void {
  const text = errorMessage(error);
  toast.error(<Message text={text} />, { id: text, duration: 10_000 });
}

/** Does something on the user's behalf, and tells them if it fails. */
export function attempt(action: () => unknown): void {
  try {
    Promise.resolve(action()).catch(notifyError);
  } catch (error) {
    notifyError(error);
  }
}
