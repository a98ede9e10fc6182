import { NODE_SIZE, type Direction, type LayoutEdge, type Point, type Route } from './geometry';

/** From a node's border: to the middle of the gap beside it, and to the bar that a hub's edges share. */
const CLEARANCE = { gutter: 8, bar: 56 };

/** Between the trunks of neighbouring hubs. The gap between two nodes has room for four. */
const LANES = { most: 4, inGutter: 3.5, atBar: 8, atChild: 10 };

interface Hub {
  /** Counted from the middle, so a hub that is alone has lane 0. */
  lane: number;
  /** Those that its trunk has not reached yet. */
  children: Set<string>;
  look?: string;
}

/** Routes are worked out going down. Going right is the same with the axes swapped. */
function turned({ x, y }: Point, direction: Direction): Point {
  return direction === 'down' ? { x, y } : { x: y, y: x };
}

function routeBetween(hub: Point, child: Point, lane: number, direction: Direction): Route {
  const turn = (point: Point): Point => turned(point, direction);
  const half = turn({ x: NODE_SIZE.width / 2, y: NODE_SIZE.height / 2 });
  const [from, to] = [turn(hub), turn(child)];
  const [start, end] = [from.y + half.y, to.y - half.y];
  const bar = start + CLEARANCE.bar + lane * LANES.atBar;
  const above = end - CLEARANCE.gutter - lane * LANES.inGutter;
  const gutter = to.x - half.x - CLEARANCE.gutter + lane * LANES.inGutter;
  const entry = to.x + lane * LANES.atChild;
  const isInFirstLine = end - start < CLEARANCE.bar + 2 * half.y;
  const detour = isInFirstLine
    ? [{ x: entry, y: bar }]
    : [
        { x: gutter, y: bar },
        { x: gutter, y: above },
        { x: entry, y: above },
      ];
  const points = [{ x: from.x, y: start }, { x: from.x, y: bar }, ...detour, { x: entry, y: end }];
  const label = { x: from.x, y: start + CLEARANCE.bar / 2 };
  return { points: points.map(turn), label: turn(label), square: true };
}

function hubsOf(
  bands: readonly string[][],
  edges: readonly LayoutEdge[],
  depthOf: (id: string | undefined) => number | undefined,
): Map<string, Hub> {
  const uppers = new Set(edges.map(({ upper }) => upper));
  const hubs = new Map<string, Hub>();
  bands.forEach((band, index) => {
    // From any line but the last, a trunk would run through the nodes below.
    const lastLine = depthOf(band.at(-1));
    const ids = band.filter((id) => uppers.has(id) && depthOf(id) === lastLine);
    if (ids.length > LANES.most) return;
    ids.forEach((id, place) =>
      hubs.set(id, { lane: place - (ids.length - 1) / 2, children: new Set(bands[index + 1]) }),
    );
  });
  return hubs;
}

/**
 * Routes the edges of each of a band's few parents as one trunk, whose branches run between its
 * wrapped children. Only edges that look alike can share it, and one for each child.
 */
export function trunks(
  bands: readonly string[][],
  edges: readonly LayoutEdge[],
  centres: ReadonlyMap<string, Point>,
  direction: Direction,
): Map<string, Route> {
  const hubs = hubsOf(bands, edges, (id) => {
    const centre = centres.get(id ?? '');
    return centre && turned(centre, direction).y;
  });

  const routes = new Map<string, Route>();
  for (const { id, upper, lower, look } of edges) {
    const [hub, from, to] = [hubs.get(upper), centres.get(upper), centres.get(lower)];
    if (!hub?.children.has(lower) || !from || !to) continue;
    hub.look ??= look;
    if (look !== hub.look) continue;
    hub.children.delete(lower);
    routes.set(id, routeBetween(from, to, hub.lane, direction));
  }
  return routes;
}
