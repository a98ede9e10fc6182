import type { KeyboardEvent } from 'react';
import type { Position } from './geometry';

interface Extent {
  rows: number;
  columns: number;
  /** How many rows are in view. */
  page: number;
}

/** Where a key leads in the grid, or undefined if it is not one that moves. */
export function moveByKey(
  { key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>,
  { row, column }: Position,
  { rows, columns, page }: Extent,
): Position | undefined {
  const toCorner = ctrlKey || metaKey;
  const moves: Partial<Record<string, Position>> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    PageUp: { row: row - page, column },
    PageDown: { row: row + page, column },
    Home: { row: toCorner ? -1 : row, column: -1 },
    End: { row: toCorner ? rows : row, column: columns },
  };
  const wanted = moves[key];
  const within = (index: number, total: number): number => Math.max(-1, Math.min(index, total - 1));
  return wanted && { row: within(wanted.row, rows), column: within(wanted.column, columns) };
}
