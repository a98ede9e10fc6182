import { remember } from '../document/remember';
import { quote } from '../document/wording';
import type { Origin } from '../resolve/merge';
import { asDomain, SHELL_TOOLS, type Call } from './call';
import { matchesPattern, starsMatcher, type Pattern } from './pattern';
import { readCommandLine } from './shell';

export type Answer = 'allow' | 'ask' | 'deny';

const TRUST: Record<Answer, number> = { deny: 0, ask: 1, allow: 2 };

/** Whether the first answer is nearer to `allow`. */
export function isLooser(first: Answer, second: Answer): boolean {
  return TRUST[first] > TRUST[second];
}

/** One with neither `entry` nor `note` only lets a call pass, and is no reason for anything. */
export interface Rule {
  /** Canonical names, in which `*` is a wildcard. */
  tools: readonly string[];
  /** Left out, any input. */
  inputs?: readonly Pattern[];
  answer: Answer;
  /** For a rule that someone wrote: what it is about, as in `Bash(git *)`. */
  entry?: string;
  /** For any other: why it holds, as a sentence. */
  note?: string;
  origin?: Origin;
  /** The call is denied because a list leaves the tool out, or because the client has no such tool. */
  lack?: 'unlisted' | 'absent';
}

/** The first rule that matches decides. If none does, the layer has no say. */
export type Layer = readonly Rule[];

/** A call that a client checks on the way to another, such as one command of a chain. */
export interface CallPart extends Call {
  /** Only a written rule that denies it or asks counts. */
  onlyRestricts?: boolean;
}

/** How a client decides calls. The strictest answer of any layer, for any part of a call, holds. */
export interface Policy {
  layers: readonly Layer[];
  /** Left out, a command line is each of its commands. */
  partsOf?: (call: Call) => CallPart[];
}

export interface Decision {
  answer: Answer;
  /** The rules that decide it. */
  because: Rule[];
}

export const NO_CALLS: Policy = { layers: [[{ tools: ['*'], answer: 'deny' }]] };

export function usualParts(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined || !SHELL_TOOLS.includes(tool)) return [asDomain(call)];
  const { commands } = readCommandLine(input);
  const parts = commands.flatMap(({ text, words }) => [
    { tool, input: text },
    { tool, input: words.join(' '), onlyRestricts: true },
  ]);
  return parts.length > 0 ? [...parts, { tool, input, onlyRestricts: true }] : [call];
}

function indexOf({ layers }: Policy): (tool: string) => Layer[] {
  const indexed = layers.map((layer) =>
    layer.map((rule) => ({ rule, names: rule.tools.map(starsMatcher) })),
  );
  return remember((tool: string) =>
    indexed.map((layer) =>
      layer.filter(({ names }) => names.some((matches) => matches(tool))).map(({ rule }) => rule),
    ),
  );
}

const layersByTool = remember(indexOf, new WeakMap());

/** The rules that are about a tool. */
export function layersFor(policy: Policy, tool: string): Layer[] {
  return layersByTool(policy)(tool);
}

export function matchesInput({ inputs }: Rule, input: string | undefined): boolean {
  return (
    !inputs || (input !== undefined && inputs.some((pattern) => matchesPattern(pattern, input)))
  );
}

/** What a call is checked as, each once. */
export function partsOf(policy: Policy, call: Call): CallPart[] {
  const parts = (policy.partsOf ?? usualParts)(call);
  const repeats = (part: CallPart): boolean =>
    parts.some(
      ({ tool, input, onlyRestricts }) =>
        !onlyRestricts && tool === part.tool && input === part.input,
    );
  return parts.filter((part) => !part.onlyRestricts || !repeats(part));
}

export function decide(policy: Policy, call: Call): Decision {
  const rules = partsOf(policy, call).flatMap(({ tool, input, onlyRestricts }) =>
    layersFor(policy, tool)
      .flatMap((layer) => layer.find((rule) => matchesInput(rule, input)) ?? [])
      .filter(
        ({ answer, entry, lack }) =>
          !onlyRestricts || (answer !== 'allow' && entry !== undefined && !lack),
      ),
  );
  const denial = rules.find(({ answer }) => answer === 'deny');
  if (denial) return { answer: 'deny', because: [denial] };

  const answer = rules.some((rule) => rule.answer === 'ask') ? 'ask' : 'allow';
  const because = rules.filter(
    (rule) => rule.answer === answer && (rule.entry ?? rule.note) !== undefined,
  );
  return { answer, because: [...new Set(because)] };
}

const VERBS: Record<Answer, string> = {
  allow: 'is allowed',
  ask: 'needs a yes',
  deny: 'is denied',
};

/** A rule as a sentence. */
export function ruleText({ entry = '', note, answer }: Rule): string {
  return note ?? `${quote(entry)} ${VERBS[answer]}.`;
}
