import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { IconButton } from './button';
import { focusItemList } from './focus-item-list';

interface DialogProps {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
  footer?: ReactNode;
  wide?: boolean;
  /** The contents bring their own padding, scrolling and footer. */
  bare?: boolean;
}

/** A control marked `data-first-focus` takes the focus, where the first one otherwise would. */
function focusMarked(event: Event): void {
  const marked = (event.target as Element).querySelector<HTMLElement>('[data-first-focus]');
  marked?.focus();
  if (marked === document.activeElement) event.preventDefault();
}

/** What opened the dialog may be gone, as after a rename. The list of items then stands for it. */
function returnFocus(opener: Element | null): void {
  const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
  if (isThere) opener.focus();
  else if (document.activeElement === document.body) focusItemList();
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  children,
  footer,
  wide,
  bare,
}: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Primitive.Content
          onOpenAutoFocus={focusMarked}
          onCloseAutoFocus={() => returnFocus(opener)}
          className={clsx(
            'fixed top-[7dvh] left-1/2 z-40 flex max-h-[86dvh] w-[calc(100vw-1.5rem)] -translate-x-1/2',
            'flex-col rounded-xl border border-line-strong bg-surface shadow-2xl outline-none',
            wide ? 'max-w-5xl' : 'max-w-lg',
          )}
        >
          <div className="px-5 pt-4 pr-12 pb-3">
            <Primitive.Title className="text-lg font-semibold wrap-anywhere">
              {title}
            </Primitive.Title>
            <Primitive.Description className="text-sm text-pretty text-muted">
              {description}
            </Primitive.Description>
          </div>
          {bare ? (
            children
          ) : (
            <div className="flex min-h-0 flex-col gap-3 overflow-auto px-5 pt-1 pb-5">
              {children}
            </div>
          )}
          {footer && (
            <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
              {footer}
            </div>
          )}
          <IconButton icon={X} label="Close" onClick={onClose} className="absolute top-4 right-4" />
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
