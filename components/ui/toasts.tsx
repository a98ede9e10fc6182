import type { ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { errorMessage } from '@/lib/core/document/wording';
import type { Step } from '@/lib/store/history';
import type { Session } from '@/lib/store/session';
import { Message } from './message';
import { SeverityIcon } from './severity';

const UNDO_MS = 12_000;

const CLASSES = {
  toast:
    'pointer-events-auto flex w-full items-center gap-2 rounded-lg border border-line-strong bg-raised py-1.5 pr-2 pl-3 font-sans text-base text-ink shadow-lg',
  content: 'min-w-0 flex-1 py-0.5',
  error: 'border-error!',
  actionButton: 'h-6 shrink-0 rounded-md px-2 font-medium text-accent hover:bg-accent-soft',
};

// On a phone they stand above the row of panes. While a dialog is open, which locks scrolling,
// its buttons are there, so they drop below it.
const CLEARANCE =
  '[--clearance:12px] max-[960px]:[--clearance:60px] in-data-scroll-locked:[--clearance:8px]!';
const OFFSET = { bottom: 'var(--clearance)' };

export function Toasts(): ReactNode {
  return (
    <Toaster
      position="bottom-center"
      className={CLEARANCE}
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
  const action = { label: 'Undo', onClick: () => session.revert(step) };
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
