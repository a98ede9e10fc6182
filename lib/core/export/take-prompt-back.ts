import { diffLines } from 'diff';
import type { Operation } from '../document/edit/operation';
import { listAt, textAt, type Path } from '../document/value';
import { FIELD } from '../formats/exporting/fields';
import type { Lineage } from '../resolve/lineage';

/** A text of a role or an ancestor that is part of the prompt. */
interface PromptPart {
  id: string;
  path: Path;
  text: string;
}

interface Hunk {
  /** The lines that go, and those that come. */
  gone: string;
  come: string;
  /** The nearest lines around it that say something. */
  above: string;
  below: string;
}

function hunksBetween(before: string, after: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [above, open]: [string, Hunk | undefined] = ['', undefined];
  for (const { value, added, removed } of diffLines(before, after)) {
    if (!added && !removed) {
      if (open) open.below = /^\s*.*\n/.exec(value)?.[0] ?? '';
      [above, open] = [/.*\S\s*$/.exec(value.slice(-2000))?.[0] ?? '', undefined];
      continue;
    }
    if (!open) hunks.push((open = { gone: '', come: '', above, below: '' }));
    open[added ? 'come' : 'gone'] += value;
  }
  return hunks;
}

/** Changes the one place where the hunk fits, trying more of its surroundings first. */
function applyHunk(parts: PromptPart[], { gone, come, above, below }: Hunk): void {
  for (const [lead, tail] of [
    [above, below],
    ['', below],
    [above, ''],
    ['', ''],
  ] as const) {
    const old = (lead + gone + tail).trim();
    const holders = old === '' ? [] : parts.filter(({ text }) => text.includes(old));
    const [part] = holders;
    if (!part || holders.length > 1 || part.text.split(old).length > 2) continue;
    part.text = part.text.replace(old, () => (lead + come + tail).trim());
    return;
  }
}

function partsOf({ order }: Lineage): PromptPart[] {
  return order.flatMap(({ id, value }) => {
    const constraints = listAt(value, FIELD.constraints).map((_, index) => [
      ...FIELD.constraints,
      index,
    ]);
    return [FIELD.role, FIELD.preamble, ...constraints].flatMap((path) => {
      const text = textAt(value, path);
      return text === undefined ? [] : { id, path, text };
    });
  });
}

/** By document id, the edits that make each change to a prompt in the text that it was written in. */
export function promptOperations(
  lineage: Lineage,
  before: string,
  after: string,
): [id: string, operation: Operation][] {
  const original = partsOf(lineage);
  const [only, second] = original;
  if (
    !second &&
    (only?.id ?? lineage.role.id) === lineage.role.id &&
    (only?.text ?? '').trim() === before.trim()
  )
    return [[lineage.role.id, { type: 'set', path: only?.path ?? FIELD.role, value: after }]];

  const parts = original.map((part) => ({ ...part }));
  for (const hunk of hunksBetween(before, after)) applyHunk(parts, hunk);
  return parts
    .filter(({ text }, index) => text !== original[index]?.text)
    .map(({ id, path, text }) => [id, { type: 'set', path, value: text }]);
}
