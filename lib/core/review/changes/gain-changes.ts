// Calls whose answer has moved towards `allow`, in words.
import { groupBy } from '../../document/grouping';
import { digitsOf, joinWords, quote } from '../../document/wording';
import { callText, SHELL_READ, SHELL_WRITE, type Call } from '../../permissions/call';
import type { Gain } from '../../permissions/gains';
import { ANYTHING, TooManyRulesError } from '../../permissions/overlaps';
import type { FieldChange } from './field-changes';

const MOST_NAMED = 6;

function callName(call: Call): string {
  if (call.tool === ANYTHING) return 'any other tool';
  if (call.tool === SHELL_READ || call.tool === SHELL_WRITE)
    return `commands that ${call.tool === SHELL_READ ? 'read' : 'write'} ${quote((call.input ?? '*').replaceAll(ANYTHING, '*'))}`;
  return quote(callText(call).replaceAll(ANYTHING, '*'));
}

export function callNames(calls: readonly Call[]): string {
  const names = [...new Set(calls.map(callName))];
  const rest =
    names.length > MOST_NAMED + 1
      ? [`${digitsOf(names.length - MOST_NAMED)} more`]
      : names.slice(MOST_NAMED);
  return joinWords([...names.slice(0, MOST_NAMED), ...rest]);
}

/** One call for each tool and each pair of rules. The others only repeat it. */
function plainest(gains: readonly Gain[]): Gain[] {
  const keyOf = ({ call, before, after }: Gain): string =>
    JSON.stringify([call.tool, before.answer, after.answer]);
  const whole = new Map(
    gains.filter(({ call }) => call.input === undefined).map((gain) => [keyOf(gain), gain]),
  );
  const isImplied = (gain: Gain): boolean => {
    const wider = whole.get(keyOf(gain));
    return (
      wider !== undefined &&
      wider !== gain &&
      (!gain.before.because[0]?.entry || wider.before.because[0] === gain.before.because[0])
    );
  };
  const rulesOf = ({ call, before, after }: Gain): string =>
    JSON.stringify([
      call.tool,
      after.answer,
      before.because[0]?.entry ?? after.because.at(-1)?.entry,
    ]);
  return [
    ...groupBy(
      gains.filter((gain) => !isImplied(gain)),
      rulesOf,
    ).values(),
  ].flatMap(([first]) => first ?? []);
}

/** One change for each rule that no longer holds, or for each `causeOf`. `place` goes before the path of the rule that is to blame. */
export function gainChanges(
  gains: readonly Gain[],
  place: FieldChange['path'] = [],
  causeOf: (gain: Gain) => string | undefined = ({ before }) => before.because[0]?.entry,
): FieldChange[] {
  const groups = groupBy(plainest(gains), (gain) =>
    JSON.stringify([gain.before.answer, gain.after.answer, causeOf(gain)]),
  );
  return [...groups.values()].flatMap(([first, ...others]): FieldChange[] => {
    if (!first) return [];
    const { before, after } = first;
    const calls = callNames([first, ...others].map(({ call }) => call));
    const path =
      [...after.because.toReversed(), ...before.because].find(({ origin }) => origin)?.origin
        ?.path ?? [];
    const detail = `The answer for ${calls} goes from ${quote(before.answer)} to ${quote(after.answer)}.`;
    return [
      {
        path: [...place, ...path],
        type: 'changed',
        widened: true,
        detail,
        before: before.answer,
        after: after.answer,
      },
    ];
  });
}

/** What cannot be shown to be narrower widens. */
export function orTooMany(work: () => FieldChange[]): FieldChange[] {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooManyRulesError)) throw error;
    const detail =
      'Its rules change, and their patterns overlap in too many ways to tell whether it gains access.';
    return [{ path: [], type: 'changed', widened: true, detail }];
  }
}
