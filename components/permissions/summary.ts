import { clientById } from '@/lib/core/clients/formats';
import { count, digitsOf } from '@/lib/core/document/wording';
import { differingCell } from '@/lib/core/review/permissions/cells';
import type { Matrix, Row } from '@/lib/core/review/permissions/types';
import { questionText } from '@/lib/core/review/permissions/wording';

/** The matrix, or the answer to its question, in one line. */
export function summaryOf({ query: { question, versus }, rows: all, agents }: Matrix): string {
  const rows = all.filter(({ isMain }) => !isMain);
  const tally = (words: string, counts: (row: Row) => boolean): string[] => {
    const amount = rows.filter(counts).length;
    return amount > 0 ? [`${amount.toLocaleString('en')} ${words}`] : [];
  };
  if (versus !== undefined) {
    const label = clientById(versus)?.label ?? versus;
    const differing = rows.filter((row) => row.cells.some((_, index) => differingCell(row, index)));
    return [
      `${digitsOf(differing.length)} of ${count(agents, 'agent')} get other answers in ${label}, shown second`,
      ...tally(`that ${label} does not load`, ({ compared }) => compared === null),
    ].join(' · ');
  }
  if (!question) {
    return [
      count(agents, 'agent'),
      ...tally(
        'without an allow-list',
        ({ standing, cells }) => standing === 'agent' && cells.at(-1)?.state === 'unrestricted',
      ),
      ...tally('unknown', ({ standing }) => standing === 'unknown'),
    ].join(' · ');
  }
  const able = rows.filter(({ answer }) => answer?.certain).length.toLocaleString('en');
  return [
    `${able} of ${count(agents, 'agent')} can ${questionText(question)}`,
    ...tally(
      'only by delegating',
      ({ answer }) => !!answer?.certain && answer.through.length === 0,
    ),
    ...tally('only after a yes', ({ answer }) => answer?.asks === true && !answer.via),
    ...tally(
      'perhaps, with a server’s tools',
      ({ answer }) => !answer?.certain && answer?.servers !== undefined,
    ),
    ...tally('unknown', ({ answer }) => !answer?.certain && answer?.servers === undefined),
  ].join(' · ');
}
