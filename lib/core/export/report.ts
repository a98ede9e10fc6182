import type { TargetId } from '../clients/targets';
import { groupBy } from '../document/grouping';
import type { Status } from '../formats/exporting/output';

/** One line of the export report. Programs rely on its shape. */
export interface ReportRow {
  /** The name of the role, or of any other item. */
  role: string;
  target: TargetId;
  field: string;
  status: Status;
  detail: string;
  /** The item's kind and its file. */
  item?: string;
  file?: string;
}

export function widenings(report: readonly ReportRow[]): ReportRow[] {
  return report.filter(({ status }) => status === 'widened');
}

/** What becomes of an item as a whole, from the best to the worst. */
export const FATES = {
  arrives: 'arrive',
  changes: 'change',
  stays: 'stay behind',
  gains: 'gain access',
} as const;
export type Fate = keyof typeof FATES;

export interface ItemFate {
  fate: Fate;
  rows: ReportRow[];
}

function fateOf(rows: readonly ReportRow[]): Fate {
  if (rows.some(({ status }) => status === 'widened')) return 'gains';
  if (rows.some(({ field, status }) => field === '$' && status === 'dropped')) return 'stays';
  return rows.every(({ status }) => status === 'kept') ? 'arrives' : 'changes';
}

export function fatesByTarget(report: readonly ReportRow[]): Map<TargetId, ItemFate[]> {
  const fatesIn = (rows: ReportRow[]): ItemFate[] =>
    [...groupBy(rows, ({ role, item, file }) => JSON.stringify([role, item, file])).values()].map(
      (own) => ({ fate: fateOf(own), rows: own }),
    );
  return new Map(
    Array.from(
      groupBy(report, ({ target }) => target),
      ([target, rows]) => [target, fatesIn(rows)],
    ),
  );
}

/** Rows that say the same, with the names of those that they say it of. */
export interface RowGroup extends Omit<ReportRow, 'role' | 'file'> {
  names: string[];
}

export function groupRows(rows: readonly ReportRow[]): RowGroup[] {
  const groups = groupBy(rows, ({ status, target, item, field, detail }) =>
    JSON.stringify([status, target, item, field, detail]),
  );
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { status, target, item, field, detail } = first;
    return {
      status,
      target,
      item,
      field,
      detail,
      names: [first, ...others].map(({ role }) => role),
    };
  });
}
