// A few calls stand for all of them. Two rules decide a call: one before a change, and one after.
// The plainest call that both match is matched by no rule that the real call was not, so it
// comes out the same. Trying that call for each pair of patterns therefore misses nothing.
import { expandGlobs } from '../tools/globs';
import { COMMON_TOOLS } from '../tools/tool-name';
import { callOf, type Call } from './call';
import type { Pattern } from './pattern';
import { layersFor, type Policy, type Rule } from './policy';

/** Stands for any text that no pattern names. */
export const ANYTHING = '…';
/** Stands for one character, as `?` does. */
const ONE = '\0';

const MOST_STEPS_FOR_A_PAIR = 20_000;
const MOST_EXAMPLES = 20_000;

/** There are too many ways for the patterns to overlap to try them all. */
export class TooManyRulesError extends Error {}

/** `**` as no folder, as one, and as more than patterns usually count. */
function withDepths(glob: string): string[] {
  const at = glob.search(/(?<=^|\/)\*\*(?=\/|$)/);
  if (at < 0) return [glob];
  const [head, tail] = [glob.slice(0, at), glob.slice(at + 2)];
  const rests = withDepths(tail).slice(0, 9);
  return rests.flatMap((rest) => [
    ...(rest === '' ? [] : [head + rest.slice(1)]),
    `${head}*${rest}`,
    `${head}*/*/*/*${rest}`,
  ]);
}

function withClasses(glob: string): string[] {
  const [whole, not, members = ''] = /\[([!^]?)([^[\]]+)\]/.exec(glob) ?? [];
  if (whole === undefined) return [glob];
  const choices = not ? ['?'] : [...new Set(members.replaceAll('-', ''))];
  const [head, tail] = [
    glob.slice(0, glob.indexOf(whole)),
    glob.slice(glob.indexOf(whole) + whole.length),
  ];
  const rests = withClasses(tail).slice(0, 9);
  return choices.flatMap((choice) => rests.map((rest) => head + choice + rest));
}

/** A pattern as texts in which only `*` and `ONE` are special. Nothing can be made of a regular expression. */
function shapesOf({ syntax, source }: Pattern): string[] {
  if (syntax === 'regex') return [];
  const shapes =
    syntax === 'glob' ? expandGlobs([source]).flatMap(withClasses).flatMap(withDepths) : [source];
  return shapes.map((shape) =>
    (syntax === 'stars' ? shape : shape.replaceAll('?', ONE)).replace(/\*+/g, '*'),
  );
}

function filled(shape: string): string {
  return shape.replaceAll('*', ANYTHING).replaceAll(ONE, ANYTHING);
}

function partAtOnce(first: string, second: string): boolean {
  let index = 0;
  while (index < first.length && first[index] === second[index] && first[index] !== '*') index++;
  return (
    index < first.length &&
    index < second.length &&
    !/[*\0]/.test(first.charAt(index) + second.charAt(index))
  );
}

/** The plainest texts that two shapes both match, one for each way in which they overlap. */
function shared(first: string, second: string): string[] {
  if (partAtOnce(first, second)) return [];
  const found: string[] = [];
  const ways: [inFirst: number, inSecond: number, text: string][] = [[0, 0, '']];
  for (const [i, j, text] of ways) {
    if (ways.length > MOST_STEPS_FOR_A_PAIR) throw new TooManyRulesError();
    const [a, b] = [first[i], second[j]];
    if (a === '*' && b === '*') {
      ways.push([i + 1, j, `${text}*`], [i, j + 1, `${text}*`]);
    } else if (a === '*') {
      ways.push([i + 1, j, text]);
      if (b !== undefined) ways.push([i, j + 1, text + b]);
    } else if (b === '*') {
      ways.push([i, j + 1, text]);
      if (a !== undefined) ways.push([i + 1, j, text + a]);
    } else if (a === undefined || b === undefined) {
      if (a === b) found.push(filled(text));
    } else if (a === b || a === ONE || b === ONE) {
      ways.push([i + 1, j + 1, text + (a === ONE ? b : a)]);
    }
  }
  return found;
}

function textsFor(shapes: readonly string[], others: readonly string[]): string[] {
  const texts = new Set([...shapes, ...others].map(filled));
  const [left, right] = [shapes, others].map((own) =>
    [...new Set(own)].filter((shape) => /[*\0]/.test(shape)),
  );
  for (const first of left ?? []) {
    for (const second of right ?? [])
      if (first !== second) for (const text of shared(first, second)) texts.add(text);
    if (texts.size > MOST_EXAMPLES) throw new TooManyRulesError();
  }
  return [...texts];
}

function inputShapes(rules: readonly Rule[]): string[] {
  return rules.flatMap(({ inputs = [] }) => inputs.flatMap(shapesOf));
}

/** The plainest calls of a tool that a rule matches. */
export function examplesOf(rule: Rule, tool: string): Call[] {
  return rule.inputs ? inputShapes([rule]).map((shape) => callOf(tool, filled(shape))) : [{ tool }];
}

/** A tool's name for a pattern of names. */
export function exampleTool(pattern: string): string {
  return filled(pattern);
}

/**
 * Calls among which there is one for each way in which `loose` can let through what `strict`
 * holds back. Throws `TooManyRulesError`.
 */
export function examplesFor(strict: Policy, loose: Policy): Call[] {
  const [strictNames = [], looseNames = []] = [strict, loose].map(({ layers }) =>
    layers.flat().flatMap(({ tools }) => tools),
  );
  const tools = new Set([...COMMON_TOOLS, ...textsFor(strictNames, looseNames)]);
  return [...tools].flatMap((tool) => {
    const holding = layersFor(strict, tool)
      .flat()
      .filter(({ answer }) => answer !== 'allow');
    const letting = layersFor(loose, tool)
      .flat()
      .filter(({ answer }) => answer !== 'deny');
    const inputs = textsFor(inputShapes(holding), inputShapes(letting));
    return [{ tool }, ...inputs.map((input) => callOf(tool, input))];
  });
}
