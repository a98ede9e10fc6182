import type { ItemKind } from '../../formats/format';
import type { Analysis } from '../../language/analysis';
import { callerChanges } from './caller-changes';
import type { Change } from './change';
import { keysOf, pairRoles, textOf, type RolePair } from './pairs';
import { renamesIn } from './renames';
import { changesBetween } from './role-changes';
import { stateOf } from './role-state';

export { pairRoles, textOf };

export interface RoleDifference {
  /** Tells it from its namesakes. */
  key: string;
  name: string;
  /** For what is no role. */
  kind?: ItemKind | 'configuration';
  /** For a client's own file: the client, and the file's path from the top of its repository. */
  client?: string;
  file?: string;
  /** `rewritten`: its text differs, and its effective role does not. */
  status: 'added' | 'removed' | 'changed' | 'rewritten';
  widened: boolean;
  changes: Change[];
  /** False where every change is inherited. */
  edited: boolean;
  beforeId?: string;
  afterId?: string;
}

export function rank({ widened, status, edited }: RoleDifference): number {
  if (status === 'rewritten') return 4;
  return (widened ? 0 : 2) + (edited ? 0 : 1);
}

/** The roles that differ: the widened first, and an edited role before those that inherit the edit. */
export function compareRoles(
  before: Analysis,
  after: Analysis,
  pairs: readonly RolePair[] = pairRoles(before, after),
): RoleDifference[] {
  const [renames, keys] = [renamesIn(pairs), keysOf(pairs)];
  const own = new Map(
    pairs.map((pair) => [
      pair,
      changesBetween(
        pair.before && stateOf(before, pair.before),
        pair.after && stateOf(after, pair.after),
        renames,
      ),
    ]),
  );
  const gaining = pairs.filter((pair) => own.get(pair)?.some(({ widened }) => widened));
  const ofCallers = callerChanges(before, after, pairs, gaining);

  const differences = pairs.flatMap((pair): RoleDifference[] => {
    const edited = textOf(before, pair.before) !== textOf(after, pair.after);
    const changes = [...(own.get(pair) ?? []), ...(ofCallers.get(pair.after?.id ?? '') ?? [])];
    if (!edited && changes.length === 0) return [];

    let status: RoleDifference['status'] = changes.length > 0 ? 'changed' : 'rewritten';
    if (!pair.before) status = 'added';
    if (!pair.after) status = 'removed';
    const { name = '', native } = pair.after ?? pair.before ?? {};
    const place = native && { client: native.format.client, file: native.context.source.path };
    const widened = changes.some((change) => change.widened);
    const ids = { beforeId: pair.before?.id, afterId: pair.after?.id };
    return [
      { key: keys.get(pair) ?? name, name, ...place, status, widened, changes, edited, ...ids },
    ];
  });

  const widenedIds = new Set(
    differences.flatMap(({ widened, afterId }) => (widened ? afterId : [])),
  );
  // A generated file is reviewed in its source, unless it gains what its source does not.
  const isOwnChange = ({ afterId = '', beforeId = '', widened }: RoleDifference): boolean => {
    const later = after.document(afterId);
    const { generated } = later ?? before.document(beforeId) ?? {};
    if (!generated || generated.isEdited) return true;
    return widened && !(later && widenedIds.has(after.sourceOf(later)?.id));
  };
  return differences
    .filter(isOwnChange)
    .sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** The shape of `rolesmith diff --format json`. Programs rely on it. */
export function reportedRoles(
  roles: readonly RoleDifference[],
): Omit<RoleDifference, 'edited' | 'key'>[] {
  return roles
    .filter(({ status }) => status !== 'rewritten')
    .map(({ name, client, file, status, widened, changes }) => ({
      name,
      status,
      widened,
      changes,
      ...(file && { client, file }),
    }));
}
