import type { RoleSources } from '../../formats/role-source';
import type { Analysis } from '../../language/analysis';
import type { Change } from './change';
import { pairRoles, textOf, type RolePair } from './pairs';
import { renamesIn } from './renames';
import { changesBetween } from './role-changes';
import { stateOf } from './role-state';

export { pairRoles, textOf };

/** The files that each side's roles were imported from, where those are known. */
export interface Sources {
  before?: RoleSources;
  after?: RoleSources;
}

export interface RoleDifference {
  name: string;
  /** `rewritten`: its text differs, and its effective role does not. */
  status: 'added' | 'removed' | 'changed' | 'rewritten';
  widened: boolean;
  changes: Change[];
  /** False where every change is inherited. */
  edited: boolean;
  beforeId?: string;
  afterId?: string;
}

function rank({ widened, status, edited }: RoleDifference): number {
  if (status === 'rewritten') return 4;
  return (widened ? 0 : 2) + (edited ? 0 : 1);
}

/** The roles that differ: the widened first, and an edited role before those that inherit the edit. */
export function compareRoles(
  before: Analysis,
  after: Analysis,
  pairs: readonly RolePair[] = pairRoles(before, after),
  sources: Sources = {},
): RoleDifference[] {
  const renames = renamesIn(pairs);
  const differences = pairs.flatMap((pair): RoleDifference[] => {
    const edited = textOf(before, pair.before) !== textOf(after, pair.after);
    // Without the earlier files, an unchanged role is taken to have come from an unchanged file.
    const laterSources = edited || sources.before ? sources.after : undefined;
    const changes = changesBetween(
      pair.before && stateOf(before, pair.before, sources.before?.get(pair.before.file)),
      pair.after && stateOf(after, pair.after, laterSources?.get(pair.after.file)),
      renames,
    );
    if (!edited && changes.length === 0) return [];

    let status: RoleDifference['status'] = changes.length > 0 ? 'changed' : 'rewritten';
    if (!pair.before) status = 'added';
    if (!pair.after) status = 'removed';
    const name = (pair.after ?? pair.before)?.name ?? '';
    const widened = changes.some((change) => change.widened);
    const ids = { beforeId: pair.before?.id, afterId: pair.after?.id };
    return [{ name, status, widened, changes, edited, ...ids }];
  });
  return differences.sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** The shape of `rolesmith diff --format json`. Programs rely on it. */
export function reportedRoles(roles: readonly RoleDifference[]): Omit<RoleDifference, 'edited'>[] {
  return roles
    .filter(({ status }) => status !== 'rewritten')
    .map(({ name, status, widened, changes }) => ({ name, status, widened, changes }));
}
