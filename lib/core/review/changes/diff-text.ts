import { count } from '../../document/wording';
import type { Change } from './change';
import type { RoleDifference } from './compare';

export function tally(roles: readonly RoleDifference[]): string {
  const changed = roles.filter(({ status }) => status !== 'rewritten');
  if (changed.length === 0) return 'No effective role changes.';
  const widened = changed.filter((role) => role.widened).length;
  const verb = changed.length === 1 ? 'changes' : 'change';
  return `${count(changed.length, 'role')} ${verb}, ${widened || 'none'} widened.`;
}

/** A reviewer must see a new command whole, however long it is. */
function fullDetail({ detail, widened, abridged, after }: Change): string {
  if (!widened || !abridged || after === undefined) return detail;
  const text = typeof after === 'string' ? after : JSON.stringify(after);
  return `${detail} Now: \`${text.replaceAll('`', '’')}\``;
}

function sentence(change: Change): string {
  return fullDetail(change) + (change.from === undefined ? '' : ` (from ${change.from})`);
}

export function diffLines(roles: readonly RoleDifference[]): string[] {
  const lines = roles.flatMap(({ name, file, status, widened, changes }) => [
    `${name}: ${status}${widened ? ', widened' : ''}${file ? ` (${file})` : ''}`,
    ...changes.map((change) => `  ${change.widened ? '!' : '-'} ${sentence(change)}`),
    '',
  ]);
  return [...lines, tally(roles)];
}

/** Code spans stay, and nothing else can be markup, mention a user or start a new line. */
function escaped(message: string): string {
  return message
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .split('`')
    .map((part, index) =>
      index % 2 === 1 ? `\`${part}\`` : part.replace(/[\\*_[\]<>&|~#@!:]/g, '\\$&'),
    )
    .join('');
}

function code(name: string): string {
  return escaped(`\`${name.replaceAll('`', '’') || ' '}\``);
}

function section(heading: string, roles: readonly RoleDifference[], widened: boolean): string[] {
  const items = roles.flatMap(({ name, file, status, changes }) => {
    const isAmbiguous =
      file !== undefined && roles.some((other) => other.name === name && other.file !== file);
    const title = isAmbiguous ? `${code(name)} in ${code(file)}` : code(name);
    const lines = changes
      .filter((change) => change.widened === widened)
      .map((change) => {
        const origin = change.from === undefined ? '' : ` From ${code(change.from)}.`;
        return `  - ${escaped(fullDetail(change))}${origin}`;
      });
    return lines.length > 0 ? [`- ${title} (${status})`, ...lines] : [];
  });
  return items.length > 0 ? ['', `### ${heading}`, '', ...items] : [];
}

/** For a pull request. `errors` are messages about files that could not be judged. */
export function diffMarkdown(
  roles: readonly RoleDifference[],
  errors: readonly string[],
): string[] {
  const faults = errors.map((error) => `- ${escaped(error)}`);
  return [
    '## Role changes',
    '',
    tally(roles),
    ...(faults.length > 0 ? ['', '### Errors', '', ...faults] : []),
    ...section('Widenings', roles, true),
    ...section('Other changes', roles, false),
  ];
}
