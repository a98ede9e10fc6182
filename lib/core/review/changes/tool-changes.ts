import type { Path } from '../../document/value';
import { quote } from '../../document/wording';
import { ALLOWED, DENIED } from '../../resolve/fields';
import { isCovered, overlaps, type ToolLimits } from '../../tools/algebra';
import type { FieldChange } from './field-changes';

interface Lists {
  allowed: string[];
  denied: string[];
}

function listsOf({ allowed = ['*'], denied = [] }: ToolLimits): Lists {
  return { allowed, denied };
}

function onlyIn(list: string[], other: string[]): string[] {
  const others = new Set(other);
  return list.filter((tool) => !others.has(tool));
}

/** Whether this entry of one side's allow-list grants something that the other side's does not. */
function grantsMore(tool: string, side: Lists, other: Lists): boolean {
  return !isCovered(tool, side.denied) && !isCovered(tool, other.allowed);
}

/** Whether a denial that `side` lacks would take anything away from it. */
function wouldBite(denial: string, { allowed, denied }: Lists): boolean {
  if (isCovered(denial, denied)) return false;
  return allowed.some((tool) => overlaps(tool, denial) && !isCovered(tool, denied));
}

function added(path: Path, tool: string, detail: string, widened = false): FieldChange {
  return { path, type: 'added', after: tool, detail, widened };
}

function removed(path: Path, tool: string, detail: string, widened = false): FieldChange {
  return { path, type: 'removed', before: tool, detail, widened };
}

const NO_EFFECT = 'which changes nothing that it can use';

/** A change widens only if the role can then use something that it could not. */
export function toolChanges(earlier: ToolLimits, later: ToolLimits): FieldChange[] {
  const [before, after] = [listsOf(earlier), listsOf(later)];

  const listed = onlyIn(after.allowed, before.allowed).flatMap((tool) => {
    const gains = grantsMore(tool, after, before);
    if (tool === '*')
      return added(ALLOWED.path, tool, 'Can use any tool that is not denied.', gains);
    if (gains) return added(ALLOWED.path, tool, `Gains ${quote(tool)}.`, true);
    if (before.allowed.includes('*')) return [];
    const narrows = !isCovered(tool, after.denied);
    const detail = narrows ? `Keeps ${quote(tool)}.` : `Lists ${quote(tool)}, which is denied.`;
    return added(ALLOWED.path, tool, detail);
  });

  const unlisted = onlyIn(before.allowed, after.allowed).flatMap((tool) => {
    if (tool === '*') {
      const left = after.allowed.map(quote).join(', ') || 'no tools';
      return { ...removed(ALLOWED.path, tool, `Is limited to ${left}.`), after: after.allowed };
    }
    if (after.allowed.includes('*')) return [];
    const loses = grantsMore(tool, before, after);
    const detail = loses ? `Loses ${quote(tool)}.` : `No longer lists ${quote(tool)} by itself.`;
    return removed(ALLOWED.path, tool, detail);
  });

  const lifted = onlyIn(before.denied, after.denied).map((tool) =>
    wouldBite(tool, after)
      ? removed(DENIED.path, tool, `The denial of ${quote(tool)} is lifted.`, true)
      : removed(DENIED.path, tool, `No longer denies ${quote(tool)}, but still cannot use it.`),
  );
  // A denial may also hold back what the rest of the change would let in.
  const newDenials = onlyIn(after.denied, before.denied);
  const undenied = { allowed: after.allowed, denied: onlyIn(after.denied, newDenials) };
  const denied = newDenials.map((tool) => {
    const effect = wouldBite(tool, before) || wouldBite(tool, undenied) ? '' : `, ${NO_EFFECT}`;
    return added(DENIED.path, tool, `Denies ${quote(tool)}${effect}.`);
  });
  return [...listed, ...lifted, ...unlisted, ...denied];
}
