// A few calls stand for all of them. Two rules decide a call: one before a change, and one after.
// The plainest call that both match is matched by no rule that the real call was not, so it
// comes out the same. Trying that call for each pair of patterns therefore misses nothing.
import { COMMON_TOOLS } from '../tools/tool-name';
import { callOf, SHELL_READ, SHELL_WRITE, type Call } from './call';
import {
  ANYTHING,
  shapesOf,
  sharedTexts,
  textsOf,
  TooManyRulesError,
  type Shape,
} from './overlaps';
import { isLooser, layersFor, type Answer, type Layer, type Policy, type Rule } from './policy';

const MOST_EXAMPLES = 20_000;
const MOST_PAIRS = 250_000;
/** Each example is tried against each rule. */
const MOST_TRIALS = 3_000_000;

function textsFor(shapes: readonly Shape[], others: readonly Shape[]): string[] {
  const texts = new Set([...shapes, ...others].flatMap(textsOf));
  const [left = [], right = []] = [shapes, others].map((own) =>
    [...new Map(own.map((shape) => [shape.text, shape])).values()].filter(({ text }) =>
      /[*\0]/.test(text),
    ),
  );
  if (left.length * right.length > MOST_PAIRS) throw new TooManyRulesError();
  for (const first of left) {
    for (const second of right) for (const text of sharedTexts(first, second)) texts.add(text);
    if (texts.size > MOST_EXAMPLES) throw new TooManyRulesError();
  }
  return [...texts];
}

function inputShapes(rules: readonly Rule[]): Shape[] {
  return rules.flatMap(({ inputs = [] }) => inputs.flatMap(shapesOf));
}

/** The plainest calls of a tool that a rule matches. */
export function examplesOf(rule: Rule, tool: string): Call[] {
  try {
    return rule.inputs
      ? inputShapes([rule])
          .flatMap(textsOf)
          .map((text) => callOf(tool, text))
      : [{ tool }];
  } catch (error) {
    if (error instanceof TooManyRulesError) return [];
    throw error;
  }
}

/** A tool's name for a pattern of names. */
export function exampleTool(pattern: string): string {
  return pattern.replace(/\*+/g, ANYTHING);
}

/** A client may hold a command to its rules for files. */
const COMMANDS_ON_FILES: Readonly<Record<string, string>> = { Edit: 'echo >', Read: 'cat' };

/** Whether an example is only about the files that a command names. */
export function isOnFiles({ tool, input }: Call): boolean {
  const isCommand =
    tool === 'Bash' &&
    Object.values(COMMANDS_ON_FILES).some((command) => input?.startsWith(`${command} `));
  return isCommand || tool === SHELL_READ || tool === SHELL_WRITE;
}

/** The rules that no looser one comes before. They hold whatever else changes. */
function firmRules(layer: Layer): Rule[] {
  let loosest: Answer = 'deny';
  return layer.filter(({ answer }) => {
    if (isLooser(answer, loosest)) loosest = answer;
    return answer === loosest;
  });
}

function examplesAt(tool: string, strict: readonly Layer[], loose: readonly Layer[]): Call[] {
  const keyOf = ({ answer, inputs }: Rule): string => JSON.stringify([answer, inputs]);
  const kept = new Set(loose.flatMap(firmRules).map(keyOf));
  const holding = strict.flat().filter((rule) => rule.answer !== 'allow' && !kept.has(keyOf(rule)));
  const letting = loose.flat().filter(({ answer }) => answer !== 'deny');
  // Where all that held back still does, nothing can have been gained.
  if (holding.length === 0) return [];
  const calls = textsFor(inputShapes(holding), inputShapes(letting)).map((input) =>
    callOf(tool, input),
  );
  if (calls.length * (holding.length + letting.length) > MOST_TRIALS) throw new TooManyRulesError();
  const command = Object.hasOwn(COMMANDS_ON_FILES, tool) ? COMMANDS_ON_FILES[tool] : undefined;
  const commands =
    command === undefined ? [] : calls.map(({ input }) => callOf('Bash', `${command} ${input}`));
  return [{ tool }, ...calls, ...commands];
}

/**
 * Calls among which there is one for each way in which `loose` can let through what `strict`
 * holds back. Throws `TooManyRulesError`.
 */
export function examplesFor(strict: Policy, loose: Policy): Call[] {
  const [strictNames = [], looseNames = []] = [strict, loose].map(({ layers }) =>
    layers.flat().flatMap(({ tools }) => tools.map((text) => ({ text, isPath: false }))),
  );
  const tools = new Set([...COMMON_TOOLS, ...textsFor(strictNames, looseNames)]);
  return [...tools].flatMap((tool) => {
    const [first, second] = [layersFor(strict, tool), layersFor(loose, tool)];
    const isAlike =
      strict.partsOf === loose.partsOf && layersMeaning(first) === layersMeaning(second);
    return isAlike ? [] : examplesAt(tool, first, second);
  });
}

/** The same for rules that differ only in where they are written, and in how they are put. */
export function layersMeaning(layers: readonly Layer[]): string {
  return JSON.stringify(
    layers.map((layer) =>
      layer.map(({ tools, inputs, answer, entry }) => [tools, inputs, answer, entry === undefined]),
    ),
  );
}
