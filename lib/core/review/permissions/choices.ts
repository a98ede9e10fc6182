import { intendedValue, type Operation } from '../../document/edit/operation';
import { textsAt, valueAt } from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import type { Stance } from '../../formats/format';
import { EXTENDS_PATH } from '../../kinds/ossa/ossa-kind';
import { listPolicy } from '../../permissions/list-rules';
import { ALLOWED } from '../../resolve/fields';
import { buildLineage, type Lineage } from '../../resolve/lineage';
import type { Origin } from '../../resolve/merge';
import { covers, isCovered } from '../../tools/algebra';
import { cellOf, holdingIn, sameAnswers } from './cells';
import { lineageGrants, type Grants } from '../../permissions/grants';
import { stanceOperations } from './list-edits';
import type { Cell } from './types';
import { stateText } from './wording';

export interface Refusal {
  refusal: string;
  /** The line that stands in the way. Missing where there is simply nothing to do. */
  origin?: Origin;
  /** The role has this stance already. */
  isSettled?: boolean;
}

/** `note` tells of other tools that come or go with it. */
export type Choice = { operations: Operation[]; result: Cell; note?: string } | Refusal;

/** Undefined unless the cell is as the stance would make it. */
export function settled(cell: Cell, stance: Stance): Refusal | undefined {
  const states = { deny: ['denied'], allow: ['allowed', 'unrestricted'], inherit: [] as string[] };
  if (!states[stance].includes(cell.state)) return undefined;
  return { refusal: `It is already ${stateText(cell)}.`, isSettled: true };
}

function operationsFor({ role, parents }: Lineage, tool: string, stance: Stance): Operation[] {
  const hasList = valueAt(role.value, ALLOWED.path) !== undefined;
  return stanceOperations(role.value, tool, stance, {
    isAbout: (entry) => covers(tool, entry),
    // Starting a list would take every other tool away.
    withoutListing: !hasList || isCovered(tool, textsAt(role.value, ALLOWED.path)),
    keepEmptied: parents.some(({ override }) => override),
  });
}

/** Under `override`, a role's first denial replaces all of its parent's. */
function liftedDenials(lineage: Lineage, tool: string, after: Grants): Refusal | undefined {
  const before = lineageGrants(lineage).limits.denied ?? [];
  const lifted = before.filter(
    (entry) => !covers(tool, entry) && !isCovered(entry, after.limits.denied ?? []),
  );
  if (lifted.length === 0) return undefined;
  const { id, name } = lineage.role;
  const index = lineage.parents.find(({ override }) => override)?.index ?? 0;
  return {
    refusal: `This role overrides a parent, so a denial of its own would lift that of ${joinWords(lifted.map(quote))}.`,
    origin: { id, name, path: [...EXTENDS_PATH, index, 'override'] },
  };
}

/** What keeps a tool from a role that has done all it can to allow it. */
function obstacleTo({ role }: Lineage, tool: string, { reasons }: Cell): Refusal {
  const reason = reasons.find(({ effect }) => effect === 'denies') ?? reasons[0];
  if (!reason?.origin) return { refusal: 'Its parents decide this.' };
  const { origin } = reason;
  const parent = quote(origin.name);
  if (reason.effect !== 'denies') {
    const extent = reason.effect === 'omits' ? 'leaves out' : 'has only a part of';
    return {
      refusal: `The allow-list of ${parent} ${extent} ${quote(tool)}, and a child cannot add to it.`,
      origin,
    };
  }
  const refusal =
    origin.id === role.id
      ? `Its denial of ${quote(reason.entry)} covers other tools too.`
      : `${parent} denies ${quote(reason.entry)}, and a denial beats an allowance.`;
  return { refusal, origin };
}

/** What taking a stance on one tool would do, worked out on the role as it would then resolve. */
export function choiceOf(lineage: Lineage, tool: string, stance: Stance): Choice {
  const before = cellOf(listPolicy(lineageGrants(lineage)), tool);
  const already = settled(before, stance);
  if (already) return already;

  const operations = operationsFor(lineage, tool, stance);
  const value = operations.reduce(intendedValue, lineage.role.value);
  const after = lineageGrants(buildLineage({ ...lineage.role, value }, lineage.parents));
  const result = cellOf(listPolicy(after), tool);

  if (stance === 'allow' && (!holdingIn(result) || sameAnswers(before, result))) {
    return obstacleTo(lineage, tool, result);
  }
  if (operations.length === 0) return { refusal: 'It has no entry of its own for this alone.' };
  return liftedDenials(lineage, tool, after) ?? { operations, result };
}
