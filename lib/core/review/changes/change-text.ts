import { structuredPatch } from 'diff';
import { groupBy } from '../../document/grouping';
import type { Value } from '../../document/value';
import { count, quote } from '../../document/wording';
import type { Change } from './change';
import type { RoleDifference } from './compare';

/** Past this, finding the shortest difference takes seconds, and the whole texts are shown. */
const MOST_EDITS = 2000;

const PROMPT = /^\$\.spec\.(role|instructions)\b/;

function linesIn(value: Value | undefined): string {
  if (value === undefined) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  return text === '' ? '' : `${text.replace(/\n$/, '')}\n`;
}

/** The lines that go and come, exactly as they are, for values too long for a sentence. */
export function changedLines({ abridged, before, after }: Change): string[] {
  if (!abridged) return [];
  const [old, later] = [linesIn(before), linesIn(after)];
  const patch = structuredPatch('', '', old, later, '', '', {
    context: 0,
    maxEditLength: MOST_EDITS,
  });
  const marked = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => sign + line);
  const lines = patch
    ? patch.hunks.flatMap((hunk) => hunk.lines)
    : [...marked('-', old), ...marked('+', later)];
  return lines.map((line) => line.replace(/\r$/, ''));
}

/** Some changes, and all those that have them. */
export interface ChangeGroup {
  differences: RoleDifference[];
  changes: Change[];
}

/** The changes of text that several roles share, each with those roles. */
export function sharedChanges(
  differences: readonly RoleDifference[],
): { difference: RoleDifference; change: Change }[][] {
  const all = differences.flatMap((difference) =>
    difference.changes.map((change) => ({ difference, change })),
  );
  const alike = groupBy(all, ({ difference, change }) =>
    (change.abridged || PROMPT.test(change.field)) && !change.widened
      ? JSON.stringify([
          difference.kind,
          change.field,
          change.abridged ? changedLines(change) : change.detail,
        ])
      : undefined,
  );
  return [...alike.values()].filter(({ length }) => length > 1);
}

/** Such a change is told once, for all of them. */
export function withSharedOnce(differences: readonly RoleDifference[]): ChangeGroup[] {
  const shared = sharedChanges(differences);
  const told = new Set(shared.flat().map(({ change }) => change));
  const own = differences.map((difference) => ({
    differences: [difference],
    changes: difference.changes.filter((change) => !told.has(change)),
  }));
  return [
    ...own.filter(({ changes }) => changes.length > 0),
    ...shared.map((group) => ({
      differences: group.map(({ difference }) => difference),
      // One that is inherited names the parent.
      changes: group
        .map(({ change }) => change)
        .sort((a, b) => Number(!a.from) - Number(!b.from))
        .slice(0, 1),
    })),
  ];
}

/** For a list of cards: the first shows the text, and the others name it. */
export function withRepeatsNamed(differences: readonly RoleDifference[]): RoleDifference[] {
  // A short change says all in its own line.
  const long = sharedChanges(differences).filter(([first]) => first?.change.abridged);
  const retold = new Map(
    long.flatMap((group) =>
      group.map(({ change }, index): [Change, Change] => {
        const more =
          index === 0
            ? `So it does in ${count(group.length - 1, 'other')}.`
            : `It is as in ${quote(group[0]?.difference.name ?? '')}.`;
        return [change, { ...change, detail: `${change.detail} ${more}`, abridged: index === 0 }];
      }),
    ),
  );
  return differences.map((difference) => ({
    ...difference,
    changes: difference.changes.map((change) => retold.get(change) ?? change),
  }));
}
