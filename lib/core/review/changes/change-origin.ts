import { sameValue, startsWithPath, textsAt } from '../../document/value';
import { ALLOWED } from '../../resolve/fields';
import { sourcesOf } from '../../resolve/lineage';
import type { Part } from '../../resolve/merge';
import { isCovered } from '../../tools/algebra';
import type { FieldChange } from './field-changes';
import type { RoleState } from './role-state';

/** The parts of a resolved field that a change is about. */
function partsAt(state: RoleState | undefined, { path }: FieldChange): Part[] {
  const field = state?.effective?.fields.find((known) => startsWithPath(path, known.path));
  const keys = path.slice(field?.path.length);
  return (field?.parts ?? []).filter((part) => !part.keys || startsWithPath(keys, part.keys));
}

/** A tool comes or goes with the allow-list that withholds it, whichever other lists name it. */
function withholderOf(
  change: FieldChange,
  before?: RoleState,
  after?: RoleState,
): string | undefined {
  const isLoss = change.type === 'removed';
  const [tool, lacking] = isLoss
    ? [change.before, after?.lineage]
    : [change.after, before?.lineage];
  if (change.path !== ALLOWED.path || typeof tool !== 'string' || !lacking) return undefined;
  const withholder = sourcesOf(lacking, ALLOWED).findLast(
    ({ value }) => !isCovered(tool, textsAt(value, ALLOWED.path)),
  );
  // A parent that was dropped did not change.
  const isAncestor = after?.lineage?.order.some(({ name }) => name === withholder?.name);
  return isAncestor && withholder !== lacking.role ? withholder?.name : undefined;
}

function writerOf(change: FieldChange, before?: RoleState, after?: RoleState): string | undefined {
  const [earlier, later] = [partsAt(before, change), partsAt(after, change)];
  const isNewTo = (others: Part[]) => (part: Part) =>
    !others.some(({ value }) => sameValue(value, part.value));
  const [first, second, value] =
    change.type === 'removed' ? [earlier, later, change.before] : [later, earlier, change.after];
  const part =
    first.find((candidate) => sameValue(candidate.value, value)) ??
    first.find(isNewTo(second)) ??
    second.find(isNewTo(first));
  const ownNames = [before?.document.name, after?.document.name];
  return part && !ownNames.includes(part.origin.name) ? part.origin.name : undefined;
}

/** The ancestor that a change comes from, unless it is the role's own. */
export function originOf(
  change: FieldChange,
  before?: RoleState,
  after?: RoleState,
): string | undefined {
  return withholderOf(change, before, after) ?? writerOf(change, before, after);
}
