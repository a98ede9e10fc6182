import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { differingCell } from '@/lib/core/review/permissions/cells';
import type { Sort } from '@/lib/core/review/permissions/sort';
import type { Matrix } from '@/lib/core/review/permissions/types';
import { useSession } from '@/lib/session/context';
import { CellDetails } from './cell-details';
import type { ChosenCell } from './cell-notes';
import type { Position } from './geometry';
import { MatrixGrid } from './matrix-grid';

/** The cursor holds on to a role and a tool, since sorting and editing move them about. */
interface Mark {
  id?: string;
  tool?: string;
}

function positionOf({ rows, columns }: Matrix, mark: Mark | undefined): Position | undefined {
  if (!mark) return undefined;
  const row = rows.findIndex(({ id }) => id === mark.id);
  const column = columns.findIndex(({ tool }) => tool === mark.tool);
  const isGone = (mark.id !== undefined && row < 0) || (mark.tool !== undefined && column < 0);
  return isGone ? undefined : { row, column };
}

function cellAt({ rows, columns, query }: Matrix, position: Position): ChosenCell | undefined {
  const [row, column] = [rows[position.row], columns[position.column]];
  const cell = row?.cells[position.column];
  return (
    row &&
    column &&
    cell && {
      row,
      column,
      cell,
      query,
      via: row.vias[position.column],
      other: differingCell(row, position.column),
    }
  );
}

interface MatrixBodyProps {
  matrix: Matrix;
  sort: Sort;
  onSort: (tool: string | undefined) => void;
}

/** The grid, and the details of the cell under its cursor. */
export function MatrixBody({ matrix, sort, onSort }: MatrixBodyProps): ReactNode {
  const session = useSession();
  const grid = useRef<HTMLDivElement>(null);
  const details = useRef<HTMLElement>(null);
  const [mark, setMark] = useState<Mark>();
  const cursor = useMemo(() => positionOf(matrix, mark), [matrix, mark]);
  const chosen = cursor && cellAt(matrix, cursor);

  const move = useCallback(
    (to: Position | undefined) =>
      setMark(to && { id: matrix.rows[to.row]?.id, tool: matrix.columns[to.column]?.tool }),
    [matrix],
  );
  const press = useCallback(
    (position: Position) => {
      move(position);
      const [row, column] = [matrix.rows[position.row], matrix.columns[position.column]];
      if (row && !column && !row.isMain) session.select(row.id);
      if (row) return;
      onSort(column?.tool);
      grid.current?.scrollTo({ top: 0 });
    },
    [matrix, move, onSort, session],
  );
  const enterCell = (): void => {
    const action = details.current?.querySelector<HTMLElement>('[role=group] button:enabled');
    (action ?? details.current)?.focus();
  };
  const leaveCell = (): void => grid.current?.focus();
  const closeCell = (): void => {
    setMark(undefined);
    leaveCell();
  };

  return (
    <>
      <MatrixGrid
        ref={grid}
        matrix={matrix}
        sort={sort}
        cursor={cursor}
        onMove={move}
        onPress={press}
        onEnterCell={enterCell}
      />
      {chosen && (
        <CellDetails ref={details} chosen={chosen} onLeave={leaveCell} onClose={closeCell} />
      )}
    </>
  );
}
