import clsx from 'clsx';
import { ArrowDown, ArrowUp, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sort } from '@/lib/core/review/permissions/sort';
import { columnTitle } from '@/lib/core/review/permissions/wording';
import { SelectBox } from '../ui/selection';
import { cellAttributes, CURSOR, startsGroup, type GridFrame } from './grid-parts';

interface HeaderRowProps {
  frame: GridFrame;
  sort: Sort;
  /** The tools that the question is about. */
  asked: readonly string[];
  /** The cursor's column, if the cursor is in this row. */
  cursor?: number;
}

const HEADING = 'flex h-full cursor-pointer items-center hover:text-ink';

export function HeaderRow({ frame, sort, asked, cursor }: HeaderRowProps): ReactNode {
  const { columns, visible, geometry } = frame;
  const sorted = columns.findIndex(({ tool }) => tool === sort.tool);
  // Names start from the lowest, and tools from the most access.
  const ascending = sorted < 0 ? !sort.reversed : sort.reversed;
  const order = ascending ? 'ascending' : 'descending';
  const Arrow = ascending ? ArrowUp : ArrowDown;
  const arrow = <Arrow className="size-3! text-accent" />;

  return (
    <div
      role="row"
      aria-rowindex={1}
      className="sticky top-0 z-2 border-b bg-canvas text-xs font-medium text-muted"
      style={{ height: geometry.headerHeight }}
    >
      <div
        role="columnheader"
        aria-sort={sorted < 0 ? order : undefined}
        {...cellAttributes(frame, { row: -1, column: -1 })}
        className={clsx(
          HEADING,
          'sticky left-0 z-1 border-r bg-canvas pl-3',
          cursor === -1 && CURSOR,
        )}
      >
        <span className="mb-1.5 flex items-center gap-1 self-end">
          {frame.selectable.length > 0 && (
            <SelectBox
              label="Select all rows"
              ids={frame.selectable}
              tabIndex={-1}
              className="mr-1"
            />
          )}
          Role {sorted < 0 && arrow}
        </span>
      </div>
      {visible.map((index) => {
        const column = columns[index];
        if (!column) return null;
        return (
          <div
            key={index}
            role="columnheader"
            aria-label={columnTitle(column)}
            aria-sort={index === sorted ? order : undefined}
            title={columnTitle(column)}
            {...cellAttributes(frame, { row: -1, column: index })}
            className={clsx(
              HEADING,
              'absolute top-0 py-1.5',
              geometry.roomy ? 'flex-col justify-end px-0.5' : 'flex-col-reverse gap-1',
              startsGroup(frame, index) && 'border-l',
              asked.includes(column.tool) && 'bg-accent-soft text-accent',
              cursor === index && CURSOR,
            )}
          >
            <span className={clsx('flex empty:hidden', !geometry.roomy && 'flex-col-reverse')}>
              {column.group === 'server' && <Plug className="size-3!" />}
              {index === sorted && arrow}
            </span>
            <span
              className={clsx(
                'max-w-full truncate',
                !geometry.roomy && 'rotate-180 [writing-mode:vertical-rl]',
              )}
            >
              {column.label}
            </span>
          </div>
        );
      })}
    </div>
  );
}
