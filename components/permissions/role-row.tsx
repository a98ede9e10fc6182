import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { MAIN_AGENT } from '@/lib/core/language/permissions/policies';
import { differingCell } from '@/lib/core/review/permissions/cells';
import type { Row, Standing } from '@/lib/core/review/permissions/types';
import {
  answerText,
  cellText,
  columnTitle,
  stateText,
} from '@/lib/core/review/permissions/wording';
import { ClientLabel } from '../ui/badge';
import { LongName } from '../ui/long-name';
import { SelectBox } from '../ui/selection';
import { CellFace } from './cell-face';
import { cellAttributes, CURSOR, startsGroup, type GridFrame } from './grid-parts';

const TAGS: Partial<Record<Standing, string>> = {
  abstract: 'abstract',
  guidance: 'guidance',
  unknown: 'errors',
};

function RoleName({
  row: { id, name, client, isMain, standing, answer, compared },
  frame,
}: {
  row: Row;
  frame: GridFrame;
}): ReactNode {
  const tag = compared === null ? 'only here' : TAGS[standing];
  const isAgent = standing === 'agent' || standing === 'unknown';
  return (
    <>
      <span className="flex items-center gap-2">
        <span
          className={clsx('mr-auto min-w-0 text-sm', isAgent ? 'font-medium text-ink' : 'italic')}
        >
          <LongName name={isMain ? name.replace(MAIN_AGENT, 'Main agent') : name} />
        </span>
        {frame.showsClients && !tag && <ClientLabel client={client} />}
        {tag && (
          <span className={clsx('ml-auto', standing === 'unknown' && 'text-error')}>{tag}</span>
        )}
        {frame.selectable.includes(id) && (
          <SelectBox label="Select" ids={[id]} tabIndex={-1} className="order-first" />
        )}
      </span>
      {answer && (
        <span className={clsx('truncate', answer.via && 'text-command')}>{answerText(answer)}</span>
      )}
    </>
  );
}

interface RoleRowProps {
  frame: GridFrame;
  row: Row;
  index: number;
  open: boolean;
  /** The cursor's column, if the cursor is in this row. */
  cursor?: number;
}

export const RoleRow = memo(function RoleRow(props: RoleRowProps): ReactNode {
  const { frame, row, index, open, cursor } = props;
  const { headerHeight, rowHeight } = frame.geometry;
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      aria-current={open || undefined}
      className={clsx(
        'absolute inset-x-0 border-b border-line/60 text-xs text-muted',
        open ? 'bg-accent-soft' : 'bg-surface hover:bg-canvas',
      )}
      style={{ top: headerHeight + index * rowHeight, height: rowHeight }}
    >
      <div
        role="rowheader"
        aria-label={row.answer ? undefined : row.name}
        title={row.answer ? `${row.name}: ${answerText(row.answer)}` : row.name}
        {...cellAttributes(frame, { row: index, column: -1 })}
        className={clsx(
          'sticky left-0 z-1 flex h-full cursor-pointer flex-col justify-center border-r bg-inherit pr-1.5 pl-3',
          open && 'shadow-[inset_2px_0_var(--color-accent)]',
          cursor === -1 && CURSOR,
        )}
      >
        <RoleName row={row} frame={frame} />
      </div>
      {frame.visible.map((place) => {
        const [column, cell, via] = [frame.columns[place], row.cells[place], row.vias[place]];
        if (!column || !cell) return null;
        const other = differingCell(row, place);
        const text = `${columnTitle(column)}: ${cellText(cell, via)}${other ? `; in the other client ${stateText(other)}` : ''}`;
        return (
          <div
            key={place}
            role="gridcell"
            aria-label={text}
            aria-selected={cursor === place}
            title={text}
            {...cellAttributes(frame, { row: index, column: place })}
            className={clsx(
              'absolute inset-y-0 cursor-pointer p-px',
              startsGroup(frame, place) && 'border-l',
              cursor === place && CURSOR,
            )}
          >
            <CellFace
              roleId={row.id}
              column={column}
              cell={cell}
              via={via}
              other={other}
              geometry={frame.geometry}
            />
          </div>
        );
      })}
    </div>
  );
});
