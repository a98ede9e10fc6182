import type { CSSProperties } from 'react';
import type { Column } from '@/lib/core/review/permissions/types';
import type { Geometry, Position } from './geometry';

/** What the heading and every row need in order to line up. */
export interface GridFrame {
  gridId: string;
  geometry: Geometry;
  columns: readonly Column[];
  /** The indexes of the columns to render. */
  visible: readonly number[];
  /** The ids of the rows that can be selected. */
  selectable: readonly string[];
  /** Rows say whose agents they are. */
  showsClients: boolean;
  onPress: (position: Position) => void;
}

export const CURSOR = 'outline-2 -outline-offset-2 outline-accent';

export function cellId(gridId: string, { row, column }: Position): string {
  return `${gridId}-${row + 1}-${column + 1}`;
}

interface CellAttributes {
  id: string;
  'aria-colindex': number;
  style: CSSProperties;
  onClick: () => void;
}

export function cellAttributes(frame: GridFrame, position: Position): CellAttributes {
  const { nameWidth, columnWidth } = frame.geometry;
  const { column } = position;
  return {
    id: cellId(frame.gridId, position),
    'aria-colindex': column + 2,
    style:
      column < 0
        ? { width: nameWidth }
        : { width: columnWidth, left: nameWidth + column * columnWidth },
    onClick: () => frame.onPress(position),
  };
}

/** A line parts the main tools from the servers, and those from the rest. */
export function startsGroup({ columns }: GridFrame, index: number): boolean {
  return index > 0 && columns[index]?.group !== columns[index - 1]?.group;
}
