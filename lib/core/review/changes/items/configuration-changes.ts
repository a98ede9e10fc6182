// A change must not take itself, or a later one, out of the review.
import { quote } from '../../../document/wording';
import { compact } from '../../../formats/draft-manifest';
import { matchesStars } from '../../../permissions/pattern';
import { covers } from '../../../tools/algebra';
import type { ReadConfiguration } from '../../../workspace/configuration';
import {
  expectationText,
  taskText,
  type TaskExpectation,
  type Expectation,
} from '../../../workspace/expectation';
import { valueChanges, type FieldChange } from '../field-changes';

const CHECKS_OF_EXPECT = ['expect/broken', 'expect/not-picked'];

function implies(strict: Expectation, loose: Expectation): boolean {
  const hasAgents =
    strict.agents === undefined ||
    (loose.agents !== undefined && matchesStars(strict.agents, loose.agents));
  const isAsStrict =
    strict.kind === loose.kind || (strict.kind === 'never' && loose.kind === 'never_unasked');
  return (
    hasAgents && isAsStrict && strict.client === loose.client && covers(strict.what, loose.what)
  );
}

function isSameTask(first: TaskExpectation, second: TaskExpectation): boolean {
  return (
    first.task === second.task && first.agent === second.agent && first.client === second.client
  );
}

function listChanges(
  key: 'include' | 'exclude',
  before: readonly string[],
  after: readonly string[],
): FieldChange[] {
  // A pattern with `!` does the opposite of its list.
  const leavesOut = (pattern: string, isAdded: boolean): boolean =>
    (key === 'exclude') === (isAdded !== pattern.startsWith('!'));
  const change = (pattern: string, isAdded: boolean): FieldChange => {
    const widened = leavesOut(pattern, isAdded);
    const detail = `${quote(key)} ${isAdded ? 'gains' : 'loses'} ${quote(pattern)}${widened ? ', so files are no longer checked' : ''}.`;
    return {
      path: [key],
      type: isAdded ? 'added' : 'removed',
      widened,
      detail,
      ...(isAdded ? { after: pattern } : { before: pattern }),
    };
  };
  return [
    ...after.filter((pattern) => !before.includes(pattern)).map((pattern) => change(pattern, true)),
    ...before
      .filter((pattern) => !after.includes(pattern))
      .map((pattern) => change(pattern, false)),
  ];
}

export function configurationChanges(
  before: ReadConfiguration,
  after: ReadConfiguration,
): FieldChange[] {
  const unmet = (own: ReadConfiguration, other: ReadConfiguration): string[] => [
    ...own.expectations
      .filter((one) => !other.expectations.some((rival) => implies(rival, one)))
      .map(expectationText),
    ...own.tasks
      .filter((one) => !other.tasks.some((rival) => isSameTask(rival, one)))
      .map(taskText),
  ];
  return [
    ...listChanges('exclude', before.exclude, after.exclude),
    ...listChanges('include', before.include, after.include),
    ...unmet(before, after).map((text): FieldChange => ({
      path: ['expect'],
      type: 'removed',
      widened: true,
      detail: `No longer expects that ${text}.`,
    })),
    ...unmet(after, before).map((text): FieldChange => ({
      path: ['expect'],
      type: 'added',
      widened: false,
      detail: `Expects that ${text}.`,
    })),
    ...valueChanges({ rules: compact(before.rules) }, { rules: compact(after.rules) }).map(
      (change) => ({
        ...change,
        widened:
          CHECKS_OF_EXPECT.includes(String(change.path[1])) &&
          (change.after ?? 'error') !== 'error',
      }),
    ),
  ];
}
