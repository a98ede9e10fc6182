import { createTwoFilesPatch } from 'diff';
import { count } from '@/lib/core/document/wording';
import type { ReportRow } from '@/lib/core/export/export-targets';
import type { FileWrite } from '@/lib/core/export/plan-writes';
import { STATUSES } from '@/lib/core/formats/exporting/output';

export type Action = 'create' | 'update' | 'remove' | 'unchanged';

export function actionOf({ before, after }: FileWrite): Action {
  if (before === after) return 'unchanged';
  if (after === undefined) return 'remove';
  return before === undefined ? 'create' : 'update';
}

export function diffOf({ path, before, after }: FileWrite): string {
  const [from, to] = [
    before === undefined ? '/dev/null' : `a/${path}`,
    after === undefined ? '/dev/null' : `b/${path}`,
  ];
  return createTwoFilesPatch(from, to, before ?? '', after ?? '').replace(/^=+\n/, '');
}

const MOST_NAMES = 4;

/** Rows that say the same of several roles are printed once, and the gravest come last. */
export function reportLines(report: readonly ReportRow[]): string[] {
  return STATUSES.filter((status) => status !== 'kept').flatMap((status) => {
    const groups = new Map<string, string[]>();
    for (const { role, target, field, detail } of report.filter((row) => row.status === status)) {
      const key = `${target} ${field}: ${detail}`;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(role);
    }
    return [...groups].flatMap(([line, roles]) => {
      // Whoever is asked to accept a widening must see every role that it touches.
      const shown = status === 'widened' ? roles : roles.slice(0, MOST_NAMES);
      const rest = roles.length > shown.length ? ` and ${roles.length - shown.length} more` : '';
      return [`${status.padEnd(12)} ${line}`, `${' '.repeat(13)}${shown.join(', ')}${rest}`];
    });
  });
}

export function tallyLine(report: readonly ReportRow[]): string {
  const amounts = STATUSES.map(
    (status) => `${report.filter((row) => row.status === status).length} ${status}`,
  );
  return `${count(new Set(report.map(({ role }) => role)).size, 'role')}. Fields: ${amounts.join(', ')}.`;
}
