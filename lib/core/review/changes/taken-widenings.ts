import type { Analysis, FileChange } from '../../language/analysis';
import { changesBetween } from './role-changes';
import { stateOf } from './role-state';
import { renamesBy, type Transfer } from './take-roles';
import { tryEdit, type Widening } from './try-edit';

/** What the taken roles can do among the taker's parents, and could not where they were reviewed. */
function beyondReview(
  giver: Analysis,
  taker: Analysis,
  transfers: readonly Transfer[],
): Widening[] {
  return transfers.flatMap(({ given }) => {
    const taken = given && (given.native ? taker.document(given.id) : taker.named(given.name));
    if (!given || !taken) return [];
    return changesBetween(stateOf(giver, given), stateOf(taker, taken))
      .filter(({ widened }) => widened)
      .map(({ detail }) => ({ name: given.name, detail }));
  });
}

/** What taking some roles would allow, beyond the taker's own roles or the versions that were reviewed. */
export function takenWidenings(
  giver: Analysis,
  taker: Analysis,
  transfers: readonly Transfer[],
  changes: readonly FileChange[],
): Widening[] {
  const inspect = (): Widening[] => beyondReview(giver, taker, transfers);
  const { seen, widenings } = tryEdit(taker, changes, inspect, renamesBy(transfers));
  const told = new Set(widenings.map(({ name, detail }) => `${name} ${detail}`));
  const untold = seen
    .filter(({ name, detail }) => !told.has(`${name} ${detail}`))
    .map(({ name, detail }) => ({
      name,
      detail: detail.replace(/\.?$/, ', unlike in the version that was reviewed.'),
    }));
  return [...widenings, ...untold];
}
