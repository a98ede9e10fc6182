import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { digitsOf } from '@/lib/core/document/wording';
import { useSession } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { setSelected, useSelected } from '@/lib/session/selection';
import { Button, IconButton } from './button';

interface SelectBoxProps extends ComponentProps<'input'> {
  label: string;
  ids: readonly string[];
}

/** Ticks one role or several, for editing them together. */
export function SelectBox({ label, ids, ...rest }: SelectBoxProps): ReactNode {
  const session = useSession();
  const selected = useSelected();
  const ticked = ids.filter((id) => selected.has(id)).length;
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={ticked > 0 && ticked === ids.length}
      ref={(box) => {
        if (box) box.indeterminate = ticked > 0 && ticked < ids.length;
      }}
      onChange={({ target }) => setSelected(session, ids, target.checked)}
      onClick={(event) => event.stopPropagation()}
      {...rest}
    />
  );
}

export function SelectionBar(): ReactNode {
  const session = useSession();
  const { size } = useSelected();
  if (size === 0) return null;
  return (
    <div
      role="group"
      aria-label="Selection"
      className="flex shrink-0 items-center gap-1 border-t bg-accent-soft py-1.5 pr-1.5 pl-3"
    >
      <span className="mr-auto truncate text-sm font-medium">{digitsOf(size)} selected</span>
      <Button small variant="primary" onClick={() => openDialog('edit-many')}>
        Edit…
      </Button>
      <IconButton
        icon={X}
        label="Clear the selection"
        onClick={() => session.store.setState({ selected: [] })}
      />
    </div>
  );
}
