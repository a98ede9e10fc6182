import type { Delegate, Delegators } from './delegators';

export interface Callers {
  /** For each delegate, the groups that list it by name. */
  listedBy: ReadonlyMap<Delegate, readonly Delegators[]>;
  /** The groups that may delegate to every agent, their exceptions aside. */
  open: readonly Delegators[];
}

/** A way from an agent to one that holds something. */
export interface Route {
  from: Delegate;
  first: Delegate;
  holder: Delegate;
  steps: number;
  /** Which part of it the holder has. Holders of the same part have the same text. */
  extent: string;
}

/** With two, one is sure to differ from the part that an agent has itself. */
const MOST_EXTENTS = 2;

/**
 * The shortest routes to the holders, found backwards and breadth first. A group is entered at
 * most twice, and an open one is passed over only for those it is denied, so the work is linear.
 */
export function routesTo(holders: ReadonlyMap<Delegate, string>, callers: Callers): Route[] {
  const extents = new Map<Delegate | Delegators, string[]>();
  const enter = (place: Delegate | Delegators, extent: string): boolean => {
    const known = extents.get(place) ?? [];
    if (known.length === MOST_EXTENTS || known.includes(extent)) return false;
    extents.set(place, [...known, extent]);
    return true;
  };

  const routes: Route[] = [];
  for (const [holder, extent] of holders) {
    enter(holder, extent);
    routes.push({ from: holder, first: holder, holder, steps: 0, extent });
  }
  const unfilled = new Set(callers.open);
  const waitingFor = new Map<string, Set<Delegators>>();

  // An array's iterator also visits what is added on the way.
  for (const { from: first, holder, steps, extent } of routes) {
    if (steps > 0 && first.subject?.policy?.isLeaf) continue;
    const waiting = waitingFor.get(extent) ?? new Set(unfilled);
    waitingFor.set(extent, waiting);
    const open = first.subject ? waiting : [];
    for (const group of [...(callers.listedBy.get(first) ?? []), ...open]) {
      if (group.except.has(first)) continue;
      waiting.delete(group);
      if (!enter(group, extent)) continue;
      if (extents.get(group)?.length === MOST_EXTENTS) unfilled.delete(group);
      for (const from of group.members) {
        if (enter(from, extent)) routes.push({ from, first, holder, steps: steps + 1, extent });
      }
    }
  }
  return routes.filter(({ steps }) => steps > 0);
}
