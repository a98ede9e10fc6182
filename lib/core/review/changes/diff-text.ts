import { groupBy } from '../../document/grouping';
import { count, someNames } from '../../document/wording';
import type { Change } from './change';
import { changedLines, withSharedOnce, type ChangeGroup } from './change-text';
import type { RoleDifference } from './compare';

const MOST_NAMED = 50;

/** `gained` words how many of them gain access. */
export function tally(
  differences: readonly RoleDifference[],
  gained: (amount: number) => string = (amount) => `${amount || 'none'} widened`,
): string {
  const changed = differences.filter(({ status }) => status !== 'rewritten');
  if (changed.length === 0) return 'No effective role changes.';
  const items = changed.filter(({ kind }) => kind).length;
  const roles = changed.length - items;
  const amounts = [
    ...(roles > 0 ? [count(roles, 'role')] : []),
    ...(items > 0 ? [count(items, roles > 0 ? 'other item' : 'item')] : []),
  ];
  const widened = changed.filter((role) => role.widened).length;
  return `${amounts.join(' and ')} ${changed.length === 1 ? 'changes' : 'change'}, ${gained(widened)}.`;
}

function sharedTitle({ differences }: ChangeGroup): string {
  const amount = count(differences.length, differences[0]?.kind ? 'item' : 'role');
  return `In ${amount}: ${someNames(
    differences.map(({ name }) => name),
    MOST_NAMED,
  )}`;
}

function titleOf(group: ChangeGroup): string {
  const [first, second] = group.differences;
  if (!first || second) return sharedTitle(group).replaceAll('`', '');
  const { name, kind, file, status, widened } = first;
  const place = [kind, file === name ? undefined : file].filter(Boolean).join(', ');
  return `${name}: ${status}${widened ? ', widened' : ''}${place ? ` (${place})` : ''}`;
}

export function diffLines(differences: readonly RoleDifference[]): string[] {
  const linesOf = (change: Change): string[] => [
    `  ${change.widened ? '!' : '-'} ${change.detail}${change.from === undefined ? '' : ` (from ${change.from})`}`,
    ...changedLines(change).map((line) => `      ${line}`),
  ];
  const lines = withSharedOnce(differences).flatMap((group) => [
    titleOf(group),
    ...group.changes.flatMap(linesOf),
    '',
  ]);
  return [...lines, tally(differences)];
}

/** Code spans stay, and nothing else can be markup, mention a user or start a new line. */
export function escapedMarkdown(message: string): string {
  return message
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .split('`')
    .map((part, index) =>
      index % 2 === 1 ? `\`${part}\`` : part.replace(/[\\*_[\]<>&|~#@!:]/g, '\\$&'),
    )
    .join('');
}

function code(name: string): string {
  return escapedMarkdown(`\`${name.replaceAll('`', '’') || ' '}\``);
}

/** Every line starts with a sign, so none can close the block. */
function block(lines: readonly string[]): string[] {
  const plain = lines.map((line) => line.replace(/[\r\u2028\u2029]/g, '\uFFFD'));
  return lines.length === 0 ? [] : ['```diff', ...plain, '```'].map((line) => `    ${line}`);
}

function section(heading: string, groups: readonly ChangeGroup[], widened: boolean): string[] {
  const names = groupBy(
    groups.flatMap(({ differences }) => differences),
    ({ name }) => name,
  );
  const itemTitle = ({ name, kind, file, status }: RoleDifference): string => {
    const isAmbiguous =
      file !== undefined &&
      file !== name &&
      (kind !== undefined || names.get(name)?.some((other) => other.file !== file));
    return `${code(name)}${isAmbiguous ? ` in ${code(file)}` : ''} (${[kind, status].filter(Boolean).join(', ')})`;
  };
  const items = groups.flatMap((group) => {
    const [first, second] = group.differences;
    const lines = group.changes
      .filter((change) => change.widened === widened)
      .flatMap((change) => {
        const origin = change.from === undefined ? '' : ` From ${code(change.from)}.`;
        return [`  - ${escapedMarkdown(change.detail)}${origin}`, ...block(changedLines(change))];
      });
    return lines.length > 0
      ? [`- ${first && !second ? itemTitle(first) : escapedMarkdown(sharedTitle(group))}`, ...lines]
      : [];
  });
  return items.length > 0 ? ['', `### ${heading}`, '', ...items] : [];
}

/** For a pull request. `errors` are messages about files that could not be judged. */
export function diffMarkdown(
  differences: readonly RoleDifference[],
  errors: readonly string[],
): string[] {
  const faults = errors.map((error) => `- ${escapedMarkdown(error)}`);
  const groups = withSharedOnce(differences);
  return [
    '## Role changes',
    '',
    tally(differences),
    ...(faults.length > 0 ? ['', '### Errors', '', ...faults] : []),
    ...section('Widenings', groups, true),
    ...section('Other changes', groups, false),
  ];
}

/** The same in the designer's words. */
export function tallyOfAccess(differences: readonly RoleDifference[]): string {
  if (differences.every(({ status }) => status === 'rewritten'))
    return 'No role behaves differently.';
  return tally(
    differences,
    (amount) => `${amount || 'none'} ${amount > 1 ? 'gain' : 'gains'} access`,
  );
}
