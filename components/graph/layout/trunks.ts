import { NODE_SIZE, type Direction, type LayoutEdge, type Point, type Route } from './geometry';

/** From a node's border: to the middle of the gap beside it, and to the bar that a hub's edges share. */
const CLEARANCE = { gutter: 8, bar: 56 };

function routeBetween(hub: Point, child: Point, direction: Direction): Route {
  // Worked out going down. Going right is the same with the axes swapped.
  const turn = ({ x, y }: Point): Point => (direction === 'down' ? { x, y } : { x: y, y: x });
  const half = turn({ x: NODE_SIZE.width / 2, y: NODE_SIZE.height / 2 });
  const [from, to] = [turn(hub), turn(child)];
  const [start, end] = [from.y + half.y, to.y - half.y];
  const [bar, above] = [start + CLEARANCE.bar, end - CLEARANCE.gutter];
  const gutter = to.x - half.x - CLEARANCE.gutter;
  const isInFirstLine = above - bar < half.y;
  const detour = isInFirstLine
    ? [{ x: to.x, y: bar }]
    : [
        { x: gutter, y: bar },
        { x: gutter, y: above },
        { x: to.x, y: above },
      ];
  const points = [{ x: from.x, y: start }, { x: from.x, y: bar }, ...detour, { x: to.x, y: end }];
  const label = { x: from.x, y: (start + bar) / 2 };
  return { points: points.map(turn), label: turn(label), square: true };
}

/**
 * Routes the edges of each node that has a band to itself as one trunk, whose branches run between
 * its wrapped children. Only edges that look alike can share it, and one for each child.
 */
export function trunks(
  bands: readonly string[][],
  edges: readonly LayoutEdge[],
  centres: ReadonlyMap<string, Point>,
  direction: Direction,
): Map<string, Route> {
  const hubs = new Map<string, { children: Set<string>; look?: string }>();
  bands.forEach(([hub, ...others], depth) => {
    if (hub !== undefined && others.length === 0)
      hubs.set(hub, { children: new Set(bands[depth + 1]) });
  });

  const routes = new Map<string, Route>();
  for (const { id, upper, lower, look } of edges) {
    const [hub, from, to] = [hubs.get(upper), centres.get(upper), centres.get(lower)];
    if (!hub?.children.has(lower) || !from || !to) continue;
    hub.look ??= look;
    if (look !== hub.look) continue;
    hub.children.delete(lower);
    routes.set(id, routeBetween(from, to, direction));
  }
  return routes;
}
