import { callText, EDITING_TOOLS, READING_TOOLS, SHELL_TOOLS, type Call } from './call';
import { examplesFor, isOnFiles, layersMeaning } from './examples';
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
  const meaning = meanings.get(policy) ?? layersMeaning(policy.layers);
  meanings.set(policy, meaning);
  return meaning;
}

export function isSamePolicy(first: Policy, second: Policy): boolean {
  return first.partsOf === second.partsOf && meaningOf(first) === meaningOf(second);
}

/** A client's rules for the first tool of a family hold for the others too. */
const FAMILIES = [SHELL_TOOLS, EDITING_TOOLS, READING_TOOLS];

/** Without the gains that only follow from others, and would say the same again. */
function mainGains(gains: readonly Gain[]): Gain[] {
  const texts = new Set(gains.map(({ call }) => callText(call)));
  const follows = ({ call: { tool, input } }: Gain): boolean => {
    const [head = tool] = FAMILIES.find((family) => family.includes(tool)) ?? [];
    return (
      head !== tool &&
      (input !== undefined || head === 'Bash') &&
      texts.has(callText({ tool: head, input }))
    );
  };
  const direct = gains.filter(({ call }) => !isOnFiles(call));
  return (direct.length > 0 ? direct : gains).filter((gain) => !follows(gain));
}

/** At least one call for each way in which `later` allows more, the plainest first. Throws `TooManyRulesError`. */
export function gainsBetween(earlier: Policy, later: Policy): Gain[] {
  if (isSamePolicy(earlier, later)) return [];
  const gains = examplesFor(earlier, later).flatMap((call) => {
    const before = decide(earlier, call);
    const after = before.answer === 'allow' ? before : decide(later, call);
    return isLooser(after.answer, before.answer) ? { call, before, after } : [];
  });
  return mainGains(gains);
}
