import { createTwoFilesPatch } from 'diff';
import { targetsNamed } from '@/lib/core/clients/targets';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { FileWrite } from '@/lib/core/export/plan-writes';
import { FATES, fatesByTarget, groupRows, type ReportRow } from '@/lib/core/export/report';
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
    const groups = groupRows(report.filter((row) => row.status === status));
    return groups.flatMap(({ target, item = 'agent', field, detail, names: roles }) => {
      const line = `${target} ${item === 'agent' ? '' : `${item} `}${field}: ${detail}`;
      // Whoever is asked to accept a widening must see every role that it touches.
      const shown = status === 'widened' ? roles : roles.slice(0, MOST_NAMES);
      const rest = roles.length > shown.length ? ` and ${roles.length - shown.length} more` : '';
      return [`${status.padEnd(12)} ${line}`, `${' '.repeat(13)}${shown.join(', ')}${rest}`];
    });
  });
}

/** For each target: how many items arrive, change, stay behind and gain access. */
export function summaryLines(report: readonly ReportRow[]): string[] {
  const lines = Array.from(fatesByTarget(report), ([target, items]) => {
    const amounts = Object.entries(FATES).map(
      ([fate, words]) => `${digitsOf(items.filter((item) => item.fate === fate).length)} ${words}`,
    );
    return `${targetsNamed([target])[0]?.label}: ${amounts.join(', ')}.`;
  });
  return lines.length > 0 ? [...lines, ''] : [];
}

export function tallyLine(report: readonly ReportRow[]): string {
  const amounts = STATUSES.map(
    (status) => `${report.filter((row) => row.status === status).length} ${status}`,
  );
  const items = new Set(report.map(({ role, item }) => `${item} ${role}`));
  const areRoles = report.every(({ item }) => item === 'agent' || item === 'instructions');
  return `${count(items.size, areRoles ? 'role' : 'item')}. Fields: ${amounts.join(', ')}.`;
}
