import { hasPieces } from '../tools/algebra';
import { matchesGlob, matchesWildcards } from '../tools/glob-match';
import { outsideRootOf } from './call';

/**
 * What a call's input is matched against. In `stars` only `*` is special, in `wildcards` `?` is
 * too, and in a `glob` a single `*` stops at a slash.
 */
export interface Pattern {
  syntax: 'stars' | 'wildcards' | 'glob' | 'regex';
  source: string;
}

export function matchesStars(pattern: string, text: string): boolean {
  return pattern.includes('*') ? hasPieces(pattern, text) : pattern === text;
}

/** One that is not valid matches nothing. */
export function matchesRegex(source: string, text: string): boolean {
  try {
    return new RegExp(source).test(text);
  } catch {
    return false;
  }
}

export function matchesPattern({ syntax, source }: Pattern, input: string): boolean {
  if (syntax === 'regex') return matchesRegex(source, input);
  // No wildcard leads out of the project.
  if (syntax === 'glob')
    return outsideRootOf(source) === outsideRootOf(input) && matchesGlob(source, input);
  const hasMarks = syntax === 'wildcards' && source.includes('?');
  return hasMarks ? matchesWildcards(source, input) : matchesStars(source, input);
}

export function globs(...sources: string[]): Pattern[] {
  return sources.map((source) => ({ syntax: 'glob', source }));
}

export const OUTSIDE_PROJECT = globs('/**', '~/**', '../**');

/** `git *`, and its older spelling `git:*`, match `git` alone too. */
export function commandPatterns(written: string, syntax: Pattern['syntax'] = 'stars'): Pattern[] {
  const source = syntax === 'stars' ? written.replace(/:\*$/, ' *') : written;
  const sources = source.endsWith(' *') ? [source, source.slice(0, -2)] : [source];
  return sources.map((one) => ({ syntax, source: one }));
}

/** The commands that start with any of these words. */
export function startingWith(...prefixes: string[]): Pattern[] {
  return prefixes.flatMap((prefix) => commandPatterns(`${prefix} *`));
}
