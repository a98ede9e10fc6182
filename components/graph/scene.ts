import type { GraphEdge, GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { freeCurve, routedCurve, type Curve } from './edge-path';
import {
  boundsOf,
  cornerOf,
  NODE_SIZE,
  type Box,
  type Frame,
  type Layout,
  type Point,
} from './layout/geometry';
import { pointsDown } from './layout/layout-input';

/** A graph with a place for everything. The canvas, the minimap and saved pictures all draw it. */
export interface Scene {
  nodes: { node: GraphNode; centre: Point }[];
  edges: ({ edge: GraphEdge } & Curve)[];
  frames: Frame[];
  centres: ReadonlyMap<string, Point>;
  bounds: Box;
}

/** A node that the layout has not seen yet waits beside the one that names it. */
const BESIDE = { x: NODE_SIZE.width / 2, y: -NODE_SIZE.height - 14 };

/** Nodes times edges. Beyond it, steering round nodes would slow a drag. */
const MOST_STEERED_PAIRS = 2500;

function centresOf(
  graph: RoleGraph,
  layout: Layout,
  moved: ReadonlyMap<string, Point>,
): Map<string, Point> {
  const centres = new Map<string, Point>();
  for (const { id } of graph.nodes) {
    const centre = moved.get(id) ?? layout.centres.get(id);
    if (centre) centres.set(id, centre);
  }
  for (const { from, to } of graph.edges) {
    const near = centres.get(from);
    if (near && !centres.has(to) && to.startsWith('missing:'))
      centres.set(to, { x: near.x + BESIDE.x, y: near.y + BESIDE.y });
  }
  return centres;
}

export function buildScene(
  graph: RoleGraph,
  layout: Layout,
  moved: ReadonlyMap<string, Point>,
): Scene {
  const centres = centresOf(graph, layout, moved);
  const nodes = graph.nodes.flatMap((node) => {
    const centre = centres.get(node.id);
    return centre ? { node, centre } : [];
  });

  const steers = nodes.length * graph.edges.length <= MOST_STEERED_PAIRS;
  const obstacles = steers ? [...centres.values()] : [];
  const repeats = new Map<string, number>();
  const edges = graph.edges.flatMap((edge) => {
    const [from, to] = [centres.get(edge.from), centres.get(edge.to)];
    if (!from || !to) return [];
    const route =
      moved.has(edge.from) || moved.has(edge.to) ? undefined : layout.routes.get(edge.id);
    if (route) {
      const points = pointsDown(edge) ? route.points : route.points.toReversed();
      return { edge, ...routedCurve({ ...route, points }) };
    }
    const pair = `${edge.from}\n${edge.to}`;
    const repeat = repeats.get(pair) ?? 0;
    repeats.set(pair, repeat + 1);
    return { edge, ...freeCurve(from, to, repeat, obstacles) };
  });

  const { frames, width, height } = layout;
  const boxes = nodes.map(({ centre }) => ({ ...cornerOf(centre), ...NODE_SIZE }));
  return {
    nodes,
    edges,
    frames,
    centres,
    bounds: boundsOf([{ x: 0, y: 0, width, height }, ...boxes]),
  };
}
