import { distance } from 'fastest-levenshtein';
import type { Value } from './value';

const LONGEST_QUOTE = 60;

/** A user's text as a short code span in a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `\`${shown.replaceAll('`', '’').replace(/\p{Cc}+/gu, ' ') || '""'}\``;
}

export function joinWords(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function digitsOf(amount: number): string {
  // `toLocaleString` would load the locale data, which takes a tenth of a short command's time.
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${digitsOf(amount)} ${amount === 1 ? noun : plural}`;
}

export function describeType(value: Value | undefined): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'fields with values';
  if (typeof value === 'string') return 'text';
  return typeof value === 'number' ? 'a number' : 'a yes-or-no value';
}

/** The candidate that `word` is most likely a misspelling of. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = word.length > 4 ? 3 : 2;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const gap = distance(word.toLowerCase(), candidate.toLowerCase());
    if (gap < bestDistance) [best, bestDistance] = [candidate, gap];
  }
  return best;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A user's text as a pattern that matches just that text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&');
}

/** The first few names for a message, and how many it leaves out. */
export function someNames(names: readonly string[], most: number): string {
  const rest = names.length > most ? [`${names.length - most} more`] : [];
  return joinWords([...names.slice(0, most).map(quote), ...rest]);
}
