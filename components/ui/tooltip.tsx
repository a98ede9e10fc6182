import { Tooltip as Primitive } from 'radix-ui';
import type { FocusEvent, ReactElement, ReactNode } from 'react';

/** Focus that a dialog or menu hands over should not open a tooltip, which would swallow Escape. */
function onlyWhenTabbedTo(event: FocusEvent<HTMLElement>): void {
  const dialogOf = (element: Element | null): Element | null | undefined =>
    element?.closest('[role=dialog]');
  const from = event.relatedTarget;
  if (!from || dialogOf(from) !== dialogOf(event.currentTarget)) event.preventDefault();
}

export function Tooltip({
  content,
  children,
}: {
  content: ReactNode;
  children: ReactElement;
}): ReactNode {
  return (
    <Primitive.Root disableHoverableContent>
      <Primitive.Trigger asChild onFocus={onlyWhenTabbedTo}>
        {children}
      </Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-w-72 rounded-md border bg-raised px-2 py-1 text-sm shadow-md"
        >
          {content}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
