import { count } from '@/lib/core/document/wording';
import type { Matrix, Row } from '@/lib/core/review/permissions/types';
import { questionText } from '@/lib/core/review/permissions/wording';

/** The matrix, or the answer to its question, in one line. */
export function summaryOf({ query: { question }, rows, agents }: Matrix): string {
  const tally = (words: string, counts: (row: Row) => boolean): string[] => {
    const amount = rows.filter(counts).length;
    return amount > 0 ? [`${amount.toLocaleString('en')} ${words}`] : [];
  };
  if (!question) {
    return [
      count(agents, 'agent'),
      ...tally('without an allow-list', ({ cells }) => cells.at(-1)?.state === 'unrestricted'),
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
    ...tally('unknown', ({ answer }) => !answer?.certain),
  ].join(' · ');
}
