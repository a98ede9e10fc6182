import type { CellState, Column, Row, Standing } from './types';

export interface Sort {
  /** The column to sort by, with the most access first. Without one, rows go by name. */
  tool?: string;
  reversed: boolean;
}

/** What is no agent stays below the agents in every order. */
const SECTIONS: Record<Standing, number> = { agent: 0, unknown: 0, abstract: 1, guidance: 2 };

const MOST_ACCESS_FIRST: readonly (CellState | 'via')[] = [
  'unknown',
  'unrestricted',
  'allowed',
  'limited',
  'asks',
  'via',
  'unlisted',
  'denied',
  'absent',
  'inapplicable',
];

function rankAt({ cells, vias }: Row, index: number): number {
  const own = MOST_ACCESS_FIRST.indexOf(cells[index]?.state ?? 'inapplicable');
  return vias[index] ? Math.min(own, MOST_ACCESS_FIRST.indexOf('via')) : own;
}

export function sortRows(rows: readonly Row[], columns: readonly Column[], sort: Sort): Row[] {
  const index = columns.findIndex(({ tool }) => tool === sort.tool);
  const collator = new Intl.Collator('en', { numeric: true });
  const byName = (a: Row, b: Row): number => collator.compare(a.name, b.name);
  const byAccess = (a: Row, b: Row): number => rankAt(a, index) - rankAt(b, index);
  const chosen = index < 0 ? byName : byAccess;
  const direction = sort.reversed ? -1 : 1;
  return rows.toSorted(
    (a, b) =>
      Number(!a.isMain) - Number(!b.isMain) ||
      SECTIONS[a.standing] - SECTIONS[b.standing] ||
      direction * chosen(a, b) ||
      byName(a, b),
  );
}
