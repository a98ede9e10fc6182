import { Graph, layout as runDagre } from '@dagrejs/dagre';

export const NODE_SIZE = { width: 148, height: 44 };
const GAP = { across: 16, down: 52, family: 40 };

// Dagre takes seconds on a tangle larger than this; plain rows take no time.
const LARGEST_FOR_DAGRE = 250;

export interface Point {
  x: number;
  y: number;
}

export interface LayoutEdge {
  id: string;
  upper: string;
  lower: string;
  /** How strongly it should be kept short and straight. */
  weight: number;
}

export interface LayoutInput {
  nodes: string[];
  edges: LayoutEdge[];
}

export interface Layout {
  /** The centre of each node. */
  centres: Map<string, Point>;
  /** The points that an edge passes through, from its upper end down. */
  bends: Map<string, Point[]>;
  width: number;
  height: number;
}

function splitFamilies({ nodes, edges }: LayoutInput): LayoutInput[] {
  const touching = new Map(nodes.map((id): [string, LayoutEdge[]] => [id, []]));
  for (const edge of edges)
    for (const end of [edge.upper, edge.lower]) touching.get(end)?.push(edge);

  const placed = new Set<string>();
  return nodes.flatMap((start) => {
    if (placed.has(start)) return [];
    const members = new Set([start]);
    const ties = new Set<LayoutEdge>();
    for (const id of members) {
      placed.add(id);
      for (const edge of touching.get(id) ?? []) {
        ties.add(edge);
        members.add(edge.upper).add(edge.lower);
      }
    }
    return { nodes: [...members], edges: [...ties] };
  });
}

function inRows(nodes: string[]): Layout {
  const cell = { width: NODE_SIZE.width + GAP.across, height: NODE_SIZE.height + GAP.across };
  const columns = Math.ceil(Math.sqrt((nodes.length * cell.height) / cell.width));
  const centres = nodes.map((id, index): [string, Point] => [
    id,
    {
      x: (index % columns) * cell.width + NODE_SIZE.width / 2,
      y: Math.floor(index / columns) * cell.height + NODE_SIZE.height / 2,
    },
  ]);
  const size = {
    width: columns * cell.width,
    height: Math.ceil(nodes.length / columns) * cell.height,
  };
  return { centres: new Map(centres), bends: new Map(), ...size };
}

function inLayers({ nodes, edges }: LayoutInput): Layout {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ nodesep: GAP.across, ranksep: GAP.down, edgesep: 14 });
  // Numbers stand in for ids, which are users' text and may be names such as `constructor`.
  const keys = new Map(nodes.map((id, index) => [id, String(index)]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const boxes = nodes.map((id) => ({ id, x: 0, y: 0, ...NODE_SIZE }));
  const lines = edges
    .filter(({ upper, lower }) => upper !== lower)
    .map((edge) => ({ ...edge, points: [] as Point[] }));
  for (const box of boxes) graph.setNode(keyOf(box.id), box);
  lines.forEach((line, index) =>
    graph.setEdge(keyOf(line.upper), keyOf(line.lower), line, String(index)),
  );
  runDagre(graph);

  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  const centres = new Map(boxes.map(({ id, x, y }) => [id, { x, y }]));
  return { centres, bends: new Map(lines.map(({ id, points }) => [id, points])), width, height };
}

function layOutFamily(family: LayoutInput): Layout {
  if (family.nodes.length + family.edges.length > 2 * LARGEST_FOR_DAGRE)
    return inRows(family.nodes);
  try {
    return inLayers(family);
  } catch {
    // Dagre fails on some graphs with several edges between one pair of nodes.
    return inRows(family.nodes);
  }
}

/** Puts blocks side by side, starting a new shelf when one grows too wide. */
function pack(blocks: Layout[]): Layout {
  const area = blocks.reduce((sum, { width, height }) => sum + width * height, 0);
  const shelfWidth = blocks.reduce(
    (widest, { width }) => Math.max(widest, width),
    Math.sqrt(area) * 1.2,
  );
  const whole: Layout = { centres: new Map(), bends: new Map(), width: 0, height: 0 };
  let corner = { x: 0, y: 0 };

  for (const block of blocks) {
    if (corner.x > 0 && corner.x + block.width > shelfWidth)
      corner = { x: 0, y: whole.height + GAP.family };
    const { x, y } = corner;
    const shift = (point: Point): Point => ({ x: point.x + x, y: point.y + y });
    for (const [id, centre] of block.centres) whole.centres.set(id, shift(centre));
    for (const [id, points] of block.bends) whole.bends.set(id, points.map(shift));
    whole.width = Math.max(whole.width, x + block.width);
    whole.height = Math.max(whole.height, y + block.height);
    corner = { x: x + block.width + GAP.family, y };
  }
  return whole;
}

/** Lays out each family of connected roles by itself, and the unconnected ones as a grid. */
export function layOut(input: LayoutInput): Layout {
  const families = splitFamilies(input).sort((a, b) => b.nodes.length - a.nodes.length);
  const loners = families.filter(({ nodes }) => nodes.length === 1).flatMap(({ nodes }) => nodes);
  const blocks = families.filter(({ nodes }) => nodes.length > 1).map(layOutFamily);
  return pack(loners.length > 0 ? [...blocks, inRows(loners)] : blocks);
}
