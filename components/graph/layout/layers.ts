import { Graph, layout as runDagre } from '@dagrejs/dagre';
import { NODE_SIZE, type Direction, type Family, type Layout, type Point } from './geometry';

/** Room for an edge's label. Sideways, layers must be far enough apart for the whole word. */
const LABEL = { down: { width: 28, height: 12 }, right: { width: 56, height: 8 } };
const LETTER_WIDTH = 5;

/** Pairs of nodes that should stand in that order. A node keeps its first place, so that none contradict. */
function neighbours(edges: Family['edges']): [left: string, right: string][] {
  const placed = new Set<string>();
  const previous = new Map<string, string>();
  return edges.flatMap(({ upper, lower, ordered }): [string, string][] => {
    if (!ordered) return [];
    const left = previous.get(upper);
    const isNew = !placed.has(lower);
    placed.add(lower);
    previous.set(upper, lower);
    return left !== undefined && isNew ? [[left, lower]] : [];
  });
}

/** Dagre's layered drawing, with few crossings. It throws on some graphs with parallel edges. */
export function inLayers({ nodes, edges }: Family, direction: Direction): Layout {
  const graph = new Graph({ multigraph: true });
  const rankdir = direction === 'down' ? 'TB' : 'LR';
  graph.setGraph({ rankdir, nodesep: 16, ranksep: direction === 'down' ? 56 : 36, edgesep: 20 });
  // Numbers stand in for ids, which are users' text and may be names such as `constructor`.
  const keys = new Map(nodes.map((id, index) => [id, String(index)]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const boxes = nodes.map((id) => ({ id, x: 0, y: 0, ...NODE_SIZE }));
  const label = { ...LABEL[direction], labelpos: 'c' as const, x: 0, y: 0 };
  const lines = edges
    .filter(({ upper, lower }) => upper !== lower)
    .map((edge) => {
      const width = Math.max(label.width, Math.min(edge.letters ?? 0, 30) * LETTER_WIDTH);
      return { ...edge, ...label, width, points: [] as Point[] };
    });
  for (const box of boxes) graph.setNode(keyOf(box.id), box);
  lines.forEach((line, index) =>
    graph.setEdge(keyOf(line.upper), keyOf(line.lower), line, String(index)),
  );
  runDagre(graph, {
    constraints: neighbours(edges).map((pair) => ({ left: keyOf(pair[0]), right: keyOf(pair[1]) })),
  });

  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    centres: new Map(boxes.map(({ id, x, y }) => [id, { x, y }])),
    routes: new Map(lines.map(({ id, points, x, y }) => [id, { points, label: { x, y } }])),
    frames: [],
    width,
    height,
  };
}
