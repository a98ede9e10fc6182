import { remember } from '../document/remember';
import { hasPieces } from '../tools/algebra';
import { globMatcher, matchesWildcards } from '../tools/glob-match';
import { outsideRootOf } from './call';

/**
 * What a call's input is matched against. In `stars` only `*` is special, in `wildcards` `?` is
 * too, and in a `glob` a single `*` stops at a slash.
 */
export interface Pattern {
  syntax: 'stars' | 'wildcards' | 'glob' | 'regex';
  source: string;
}

type Matcher = (text: string) => boolean;

/** Most texts lack the pattern's longest plain part, and are told apart by that alone. */
export function starsMatcher(pattern: string): Matcher {
  if (!pattern.includes('*')) return (text) => text === pattern;
  const plain = pattern
    .split('*')
    .reduce((longest, part) => (part.length > longest.length ? part : longest));
  return (text) => text.includes(plain) && hasPieces(pattern, text);
}

export function matchesStars(pattern: string, text: string): boolean {
  return starsMatcher(pattern)(text);
}

/** One that is not valid matches nothing. */
export function matchesRegex(source: string, text: string): boolean {
  try {
    return new RegExp(source).test(text);
  } catch {
    return false;
  }
}

function matcherOf({ syntax, source }: Pattern): Matcher {
  if (syntax === 'regex') return (input) => matchesRegex(source, input);
  if (syntax === 'wildcards' && source.includes('?'))
    return (input) => matchesWildcards(source, input);
  if (syntax !== 'glob') return starsMatcher(source);
  const [matches, root] = [globMatcher(source), outsideRootOf(source)];
  // No wildcard leads out of the project.
  return (input) => matches(input) && outsideRootOf(input) === root;
}

const matcherFor = remember(matcherOf, new WeakMap());

export function matchesPattern(pattern: Pattern, input: string): boolean {
  return matcherFor(pattern)(input);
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
