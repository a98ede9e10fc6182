import { groupBy } from '@/lib/core/document/grouping';
import { connectedParts } from '@/lib/core/review/graph/walks';

/** An edge between two of a group's children, for all the references that it stands for. */
export interface Weighted {
  from: string;
  to: string;
  amount: number;
  /** It is declared, and neither end is a collapsed group. */
  isFirm: boolean;
}

/** Edges for each node, up to which a drawing stays clear. */
const DENSITY = { loose: 1.25, firm: 4 };
/** So many firm edges are drawn even between a few frames. */
const FEW_FIRM = 80;

/** The heaviest edges that join what `kept` leaves apart, by Kruskal's method. */
function spanning<Edge extends Weighted>(kept: readonly Edge[], others: readonly Edge[]): Edge[] {
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => {
    let leader = id;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? '';
    if (leader !== id) leaders.set(id, leader);
    return leader;
  };
  const joins = ({ from, to }: Edge): boolean => {
    const [first, second] = [leaderOf(from), leaderOf(to)];
    if (first !== second) leaders.set(first, second);
    return first !== second;
  };
  const degrees = new Map<string, number>();
  for (const id of others.flatMap(({ from, to }) => [from, to]))
    degrees.set(id, (degrees.get(id) ?? 0) + 1);
  // Among equals, those of a busy node come first: a star is easier to read than a chain.
  const busyness = ({ from, to }: Edge): number =>
    Math.max(degrees.get(from) ?? 0, degrees.get(to) ?? 0);

  kept.forEach(joins);
  return others.toSorted((a, b) => b.amount - a.amount || busyness(b) - busyness(a)).filter(joins);
}

/**
 * The edges to draw at all times. A sparse part keeps them all. A dense one keeps the firm ones, and
 * of the rest as few as hold it together.
 */
export function clearEdges<Edge extends Weighted>(edges: readonly Edge[]): Set<Edge> {
  const ids = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const partOf = new Map(
    connectedParts([...ids], edges).flatMap((part) => part.map((id) => [id, part] as const)),
  );
  const kept = [...groupBy(edges, ({ from }) => partOf.get(from))].flatMap(([part = [], own]) => {
    if (own.length <= part.length * DENSITY.loose + 2) return own;
    const firm = own.filter(({ isFirm }) => isFirm);
    if (firm.length > Math.max(FEW_FIRM, part.length * DENSITY.firm)) return spanning([], own);
    return [
      ...firm,
      ...spanning(
        firm,
        own.filter(({ isFirm }) => !isFirm),
      ),
    ];
  });
  return new Set(kept);
}
