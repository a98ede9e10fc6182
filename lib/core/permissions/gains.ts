import type { Call } from './call';
import { examplesFor } from './examples';
import { decide, isLooser, type Decision, type Policy } from './policy';

/** A call whose answer has moved towards `allow`. */
export interface Gain {
  call: Call;
  before: Decision;
  after: Decision;
}

const meanings = new WeakMap<Policy, string>();

/** The same for two policies that differ only in where their rules are written. */
export function meaningOf(policy: Policy): string {
  const rules = (): unknown =>
    policy.layers.map((layer) => layer.map(({ tools, inputs, answer }) => [tools, inputs, answer]));
  const meaning = meanings.get(policy) ?? JSON.stringify(rules());
  meanings.set(policy, meaning);
  return meaning;
}

/** At least one call for each way in which `later` allows more, the plainest first. Throws `TooManyRulesError`. */
export function gainsBetween(earlier: Policy, later: Policy): Gain[] {
  if (earlier.partsOf === later.partsOf && meaningOf(earlier) === meaningOf(later)) return [];
  return examplesFor(earlier, later).flatMap((call) => {
    const before = decide(earlier, call);
    const after = before.answer === 'allow' ? before : decide(later, call);
    return isLooser(after.answer, before.answer) ? { call, before, after } : [];
  });
}
