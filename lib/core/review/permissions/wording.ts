import { count, quote } from '../../document/wording';
import { ABILITIES } from '../../tools/access';
import { columnOf } from './columns';
import type { Answer, Cell, CellState, Column, Question, Reason, Via } from './types';

export const STATE_LABELS: Record<CellState, string> = {
  unrestricted: 'unrestricted',
  allowed: 'allowed',
  limited: 'limited',
  denied: 'denied',
  unlisted: 'not listed',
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

export function stateText({ state, only, except }: Cell): string {
  const limit = only.length > 0 ? ` to ${only.join(', ')}` : '';
  const exceptions = except.length > 0 ? `, except ${except.join(', ')}` : '';
  return STATE_LABELS[state] + limit + exceptions;
}

export function viaText({ grade, first, holder, steps }: Via): string {
  const between = steps > 2 ? [count(steps - 2, 'other')] : [];
  const chain = steps > 1 ? [first, ...between, holder].join(' → ') : first;
  const degrees = { full: 'via', limited: 'in part via', unknown: 'perhaps via' };
  return `${degrees[grade]} ${chain}`;
}

export function reasonText(reason: Reason, show: (entry: string) => string = quote): string {
  if (reason.effect === 'omits') return 'left out of the allow-list';
  return `${show(reason.entry)} ${reason.effect === 'allows' ? 'allowed' : 'denied'}`;
}

/** The roles that decide a cell, each once. */
function originNames({ reasons }: Cell): string[] {
  return [...new Set(reasons.map(({ origin }) => origin.name))];
}

/** All that a cell says, in one line. */
export function cellText(cell: Cell, via: Via | undefined): string {
  const origins = originNames(cell);
  const own = stateText(cell) + (origins.length > 0 ? ` (${origins.join(', ')})` : '');
  return via ? `${own}; reached ${viaText(via)}` : own;
}

export function answerText({ through, via }: Answer): string {
  const ways = [through.join(', '), via && viaText(via)].filter(Boolean);
  return ways.join('; ') || 'unknown: it has errors';
}
