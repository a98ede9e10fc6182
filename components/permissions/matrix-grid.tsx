import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { toolsAskedBy } from '@/lib/core/review/permissions/answers';
import type { Sort } from '@/lib/core/review/permissions/sort';
import type { Matrix } from '@/lib/core/review/permissions/types';
import { useSession, useWorkspace } from '@/lib/session/context';
import { setSelected } from '@/lib/session/selection';
import { geometryFor, indexesIn, offsetShowing, rangeWithin, type Position } from './geometry';
import { moveByKey } from './grid-keys';
import { cellId } from './grid-parts';
import { HeaderRow } from './header-row';
import { RoleRow } from './role-row';
import { useViewport } from './use-viewport';

interface MatrixGridProps {
  ref: RefObject<HTMLDivElement | null>;
  matrix: Matrix;
  sort: Sort;
  cursor?: Position;
  onMove: (position: Position | undefined) => void;
  /** A click, or Enter. Memoise it, or every row renders at each scroll step. */
  onPress: (position: Position) => void;
  /** Enter on a cell, which asks for its controls. */
  onEnterCell: () => void;
}

/** Renders only what is in view. The focus stays on the grid, so scrolling cannot lose it. */
export function MatrixGrid(props: MatrixGridProps): ReactNode {
  const { ref, matrix, sort, cursor, onMove, onPress, onEnterCell } = props;
  const { rows, columns, query } = matrix;
  const gridId = useId();
  const openId = useWorkspace((state) => state.openId);
  const openRow = useMemo(() => rows.findIndex(({ id }) => id === openId), [rows, openId]);
  const asked = query.question ? toolsAskedBy(query.question) : [];
  const withAnswers = asked.length > 0;

  const { top, left, width, height } = useViewport(ref);
  const geometry = useMemo(
    () => geometryFor(width, columns.length, withAnswers),
    [width, columns.length, withAnswers],
  );
  const { nameWidth, columnWidth, headerHeight, rowHeight } = geometry;
  const [bodyWidth, bodyHeight] = [width - nameWidth, height - headerHeight];
  const [from, to] = rangeWithin(left, bodyWidth, columnWidth);
  const kept = cursor?.column;
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const selectable = useMemo(
    () =>
      rows.flatMap(({ id, isMain, standing }) =>
        readOnly || isMain || standing === 'guidance' ? [] : id,
      ),
    [rows, readOnly],
  );
  const showsClients = useMemo(() => rows.some(({ client }) => client !== rows[0]?.client), [rows]);
  // While the frame stays the same, rows that stay in view are not rendered again.
  const frame = useMemo(() => {
    const visible = indexesIn([from, to], columns.length, kept);
    return { gridId, geometry, columns, visible, selectable, showsClients, onPress };
  }, [gridId, geometry, columns, from, to, kept, selectable, showsClients, onPress]);
  const visibleRows = indexesIn(rangeWithin(top, bodyHeight, rowHeight), rows.length, cursor?.row);

  const show = useEffectEvent((row: number, column: number) => {
    const grid = ref.current;
    grid?.scrollTo({
      top: offsetShowing(row, rowHeight, grid.scrollTop, bodyHeight),
      left: offsetShowing(column, columnWidth, grid.scrollLeft, bodyWidth),
    });
  });
  const showOpenRole = useEffectEvent(() => show(openRow, -1));
  const isMeasured = height > 0;
  const isListed = openRow >= 0;
  const askedColumn = asked.length === 1 ? columns.findIndex(({ tool }) => tool === asked[0]) : -1;
  useEffect(() => {
    if (isMeasured) showOpenRole();
  }, [openId, isListed, isMeasured, rowHeight, rows.length]);
  useEffect(() => show(-1, askedColumn), [askedColumn]);
  useEffect(
    () => show(cursor?.row ?? -1, cursor?.column ?? -1),
    [cursor?.row, cursor?.column, height],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.max(1, Math.floor(bodyHeight / rowHeight));
    const start = { row: Math.min(Math.max(openRow, 0), rows.length - 1), column: -1 };
    const extent = { rows: rows.length, columns: columns.length, page };
    const next = moveByKey(event, cursor ?? start, extent);
    const rowId = selectable.find((id) => id === rows[cursor?.row ?? -1]?.id);
    if (next) onMove(next);
    else if (event.key === ' ' && event.shiftKey && rowId !== undefined)
      setSelected(session, [rowId], !session.state.selected.includes(rowId));
    else if (event.key === 'Escape' && cursor) onMove(undefined);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (cursor && cursor.row >= 0 && cursor.column >= 0) onEnterCell();
    else onPress(cursor ?? start);
    event.preventDefault();
  };
  const cursorIn = (row: number): number | undefined =>
    cursor?.row === row ? cursor.column : undefined;

  return (
    <div
      ref={ref}
      role="grid"
      aria-label="Permissions"
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      aria-activedescendant={cursor && cellId(gridId, cursor)}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="isolate min-h-0 flex-1 overflow-auto select-none [overflow-anchor:none] aria-[activedescendant]:outline-none"
    >
      <div
        role="rowgroup"
        className="relative min-w-full"
        style={{
          width: nameWidth + columns.length * columnWidth,
          height: headerHeight + rows.length * rowHeight,
        }}
      >
        <HeaderRow frame={frame} sort={sort} asked={asked} cursor={cursorIn(-1)} />
        {visibleRows.map((index) => {
          const row = rows[index];
          if (!row) return null;
          const state = { open: index === openRow, cursor: cursorIn(index) };
          return <RoleRow key={row.id} frame={frame} row={row} index={index} {...state} />;
        })}
      </div>
    </div>
  );
}
