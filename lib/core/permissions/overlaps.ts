// The plainest texts that patterns match, alone and in pairs.
import { expandGlobs } from '../tools/globs';
import type { Pattern } from './pattern';

/** Stands for any text that no pattern names. */
export const ANYTHING = '…';
/** Stands for one character, as `?` does. */
const ONE = '\0';

const MOST_WAYS = 500;
const MOST_STEPS = 100_000;

/** There are too many ways for the patterns to overlap to try them all. */
export class TooManyRulesError extends Error {}

/** A pattern without choices. In a path's, `**` stands for folders, and `*` stops at a slash. */
export interface Shape {
  text: string;
  isPath: boolean;
}

function withClasses(glob: string): string[] {
  const match = /\[([!^]?)([^[\]]+)\]/.exec(glob);
  if (!match) return [glob];
  const [whole, not, members = ''] = match;
  const choices = not ? ['?'] : [...new Set(members.replaceAll('-', ''))];
  const rests = withClasses(glob.slice(match.index + whole.length));
  if (choices.length * rests.length > MOST_WAYS) throw new TooManyRulesError();
  return choices.flatMap((choice) =>
    rests.map((rest) => glob.slice(0, match.index) + choice + rest),
  );
}

/** Nothing can be made of a regular expression. */
export function shapesOf({ syntax, source }: Pattern): Shape[] {
  if (syntax === 'regex') return [];
  if (syntax === 'stars') return [{ text: source.replace(/\*+/g, '*'), isPath: false }];
  if (syntax === 'wildcards')
    return [{ text: source.replace(/\*+/g, '*').replaceAll('?', ONE), isPath: false }];
  return expandGlobs([source])
    .flatMap(withClasses)
    .map((glob) => ({ text: glob.replaceAll('?', ONE), isPath: true }));
}

/** `**` as no folder, as one, and as more than patterns usually count. */
const DEPTHS = [[], ['*'], ['*', '*', '*', '*']];

export function textsOf({ text, isPath }: Shape): string[] {
  const names = text.split('/');
  const withDepth = (folders: string[]): string =>
    names.flatMap((name) => (name === '**' ? folders : name)).join('/');
  const texts =
    isPath && names.includes('**')
      ? [1, 0, 2].map((depth) => withDepth(DEPTHS[depth] ?? []))
      : [text];
  return texts.filter(Boolean).map((one) => one.replace(/\*+|\0/g, ANYTHING));
}

/**
 * Each way in which two sequences can match the same, where `star` stands for any run of items.
 * `meet` gives what two other items both match.
 */
function merged(
  first: readonly string[],
  second: readonly string[],
  star: string,
  meet: (a: string, b: string) => string[],
): string[][] {
  if (first.length * second.length > MOST_STEPS) throw new TooManyRulesError();
  const before = (item: string, rests: string[][] = []): string[][] =>
    rests.map((rest) => (item === star && rest[0] === star ? rest : [item, ...rest]));
  // From the ends backwards: `later` holds the ways for the first sequence without its item `i`.
  let later: string[][][] = [];
  for (let i = first.length; i >= 0; i--) {
    const row: string[][][] = [];
    for (let j = second.length; j >= 0; j--) {
      const [a, b] = [first[i], second[j]];
      let ways: string[][] = a === undefined && b === undefined ? [[]] : [];
      if (a === star && b === star) ways = [...before(star, later[j]), ...before(star, row[j + 1])];
      else if (a === star)
        ways = [...(later[j] ?? []), ...(b === undefined ? [] : before(b, row[j + 1]))];
      else if (b === star)
        ways = [...(row[j + 1] ?? []), ...(a === undefined ? [] : before(a, later[j]))];
      else if (a !== undefined && b !== undefined && later[j + 1]?.length)
        ways = meet(a, b).flatMap((item) => before(item, later[j + 1]));
      row[j] =
        ways.length > 1 ? [...new Map(ways.map((way) => [way.join('/'), way])).values()] : ways;
      if (ways.length > MOST_WAYS) throw new TooManyRulesError();
    }
    later = row;
  }
  return later[0] ?? [];
}

/** Most pairs differ before their first wildcard. */
function partAtOnce(first: string, second: string): boolean {
  let index = 0;
  while (index < first.length && first[index] === second[index] && first[index] !== '*') index++;
  return (
    index < first.length &&
    index < second.length &&
    !/[*\0]/.test(first.charAt(index) + second.charAt(index))
  );
}

function mergedTexts(first: string, second: string): string[] {
  if (first === second || second === '*') return [first];
  if (first === '*') return [second];
  if (partAtOnce(first, second)) return [];
  const meet = (a: string, b: string): string[] =>
    a === b || b === ONE ? [a] : a === ONE ? [b] : [];
  return merged(Array.from(first), Array.from(second), '*', meet).map((way) => way.join(''));
}

/** A path's pattern, for where `*` crosses folders. */
function flattened({ text, isPath }: Shape): string[] {
  return isPath
    ? [...new Set([text.replaceAll('**/', ''), text].map((one) => one.replace(/\*+/g, '*')))]
    : [text];
}

/** The plainest texts that two shapes both match, one for each way in which they overlap. Throws `TooManyRulesError`. */
export function sharedTexts(first: Shape, second: Shape): string[] {
  if (partAtOnce(first.text, second.text)) return [];
  if (first.isPath && second.isPath)
    return merged(first.text.split('/'), second.text.split('/'), '**', mergedTexts).flatMap((way) =>
      textsOf({ text: way.join('/'), isPath: true }),
    );
  const texts = flattened(first).flatMap((a) =>
    flattened(second).flatMap((b) => mergedTexts(a, b)),
  );
  return texts.flatMap((text) => textsOf({ text, isPath: false }));
}
