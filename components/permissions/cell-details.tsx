import { X } from 'lucide-react';
import { useCallback, type ReactNode, type Ref } from 'react';
import { columnTitle, STATE_LABELS } from '@/lib/core/review/permissions/wording';
import { useSession } from '@/lib/session/context';
import { IconButton } from '../ui/button';
import { Message } from '../ui/message';
import { useAnswer } from '../ui/use-answer';
import { CellActions } from './cell-actions';
import { notesOn, type ChosenCell } from './cell-notes';
import { LineLink } from './line-link';
import { StateIcon } from './marks';

interface CellDetailsProps {
  ref: Ref<HTMLElement>;
  chosen: ChosenCell;
  /** Hands the focus back to the grid. */
  onLeave: () => void;
  onClose: () => void;
}

/** Why a cell is as it is, and the ways to change it. */
export function CellDetails({ ref, chosen, onLeave, onClose }: CellDetailsProps): ReactNode {
  const {
    row,
    column,
    cell,
    query: { client },
  } = chosen;
  const session = useSession();
  const ask = useCallback(async () => {
    if (column.group === 'rest') return undefined;
    return session.ask((engine) =>
      engine.permissionOptions({ id: row.id, tool: column.tool, client }),
    );
  }, [session, row, column, client]);
  const { result } = useAnswer(ask);
  const options = result?.id === row.id && result.tool === column.tool ? result : undefined;

  return (
    <section
      ref={ref}
      aria-label="Chosen cell"
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && onLeave()}
      className="flex max-h-[40%] min-h-28 shrink-0 flex-col border-t bg-canvas pt-1.5 pr-1.5 pb-2 pl-3 text-sm"
    >
      <div className="flex shrink-0 items-center gap-1.5">
        <h3 className="truncate font-semibold">
          {row.name} <span className="text-muted">·</span> {columnTitle(column)}
        </h3>
        <span className="mr-auto flex shrink-0 items-center gap-1 pl-1 text-muted">
          <StateIcon state={cell.state} />
          {STATE_LABELS[cell.state]}
        </span>
        <IconButton icon={X} label="Close the cell" onClick={onClose} />
      </div>
      <ul className="min-h-0 flex-auto overflow-auto">
        {notesOn(chosen, options).map(({ text, origin }, index) => (
          <li key={index} className="flex max-w-3xl items-start">
            <span className="min-w-0 py-0.75">
              <Message text={text} />
            </span>
            {origin && <LineLink origin={origin} />}
          </li>
        ))}
      </ul>
      {column.group !== 'rest' && (row.standing === 'agent' || row.standing === 'abstract') && (
        <CellActions chosen={chosen} options={options} onDone={onLeave} />
      )}
    </section>
  );
}
