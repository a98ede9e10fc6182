import { count, joinWords, quote } from '../../document/wording';
import { ABILITIES } from '../../permissions/access';
import { columnOf } from './columns';
import type { Answer, Cell, CellState, Column, Question, Reason, Via } from './types';

export const STATE_LABELS: Record<CellState, string> = {
  unrestricted: 'unrestricted',
  allowed: 'allowed',
  limited: 'limited',
  asks: 'asks',
  denied: 'denied',
  unlisted: 'not in its tools',
  absent: 'no such tool',
  unknown: 'unknown',
  inapplicable: 'not an agent',
};

export function columnTitle({ label, group }: Column): string {
  return group === 'server' ? `MCP server ${label}` : label;
}

/** What follows "who can". */
export function questionText(question: Question): string {
  if ('ability' in question) return ABILITIES[question.ability].label;
  return `use ${columnTitle(columnOf(question.tool))}`;
}

export function stateText({ state, only, except, asked, approved }: Cell): string {
  const part = (words: string, forms: string[]): string =>
    forms.length > 0 ? `${words} ${forms.join(', ')}` : '';
  const parts = [
    part(' to', only),
    part(', except', except),
    part(', asks for', asked),
    part(', allows', approved),
  ];
  return STATE_LABELS[state] + parts.join('');
}

export function chainText({ first, holder, steps }: Via): string {
  const between = steps > 2 ? [count(steps - 2, 'other')] : [];
  return steps > 1 ? [first, ...between, holder].join(' → ') : first;
}

export function viaText(via: Via): string {
  const degrees = { full: 'via', limited: 'in part via', unknown: 'perhaps via' };
  return `${degrees[via.grade]} ${chainText(via)}`;
}

export function reasonText(reason: Reason, show: (entry: string) => string = quote): string {
  if (reason.effect === 'omits') return 'left out of the allow-list';
  if (reason.effect === 'note') return reason.note;
  const verbs = { allows: 'allowed', asks: 'asked about', denies: 'denied' };
  return `${show(reason.entry)} ${verbs[reason.effect]}`;
}

/** The roles that decide a cell, each once. */
function originNames({ reasons }: Cell): string[] {
  return [...new Set(reasons.flatMap(({ origin }) => origin?.name ?? []))];
}

/** All that a cell says, in one line. */
export function cellText(cell: Cell, via: Via | undefined): string {
  const origins = originNames(cell);
  const own = stateText(cell) + (origins.length > 0 ? ` (${origins.join(', ')})` : '');
  return via ? `${own}; reached ${viaText(via)}` : own;
}

export function answerText({ through, asks, via, servers }: Answer): string {
  const own = through.join(', ') + (asks ? ', after a yes' : '');
  const ways = [
    own,
    via && viaText(via),
    servers && `perhaps with tools of ${joinWords(servers)}`,
  ].filter(Boolean);
  return ways.join('; ') || 'unknown: it has errors';
}
