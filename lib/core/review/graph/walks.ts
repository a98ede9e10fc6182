import type { EdgeType, GraphEdge, RoleGraph } from './build-graph';

type End = 'from' | 'to';

/** For each node, the edges that have it at one of `ends`. */
function edgesAt(edges: readonly GraphEdge[], ends: readonly End[]): Map<string, GraphEdge[]> {
  const index = new Map<string, GraphEdge[]>();
  for (const edge of edges) {
    for (const end of ends) {
      if (!index.has(edge[end])) index.set(edge[end], []);
      index.get(edge[end])?.push(edge);
    }
  }
  return index;
}

function otherEnd({ from, to }: GraphEdge, id: string): string {
  return from === id ? to : from;
}

/** A change travels on along these. Along the others it reaches only the role next door. */
const CARRYING: readonly EdgeType[] = [
  'extends',
  'requires',
  'handoff',
  'delegates',
  'uses',
  'imports',
  'member',
  'runs',
  'step',
  'gate',
  'mentions',
];

/** The nodes that can be got to in one direction, nearest first, each with the edge that led there. */
export type Lineage = Map<string, GraphEdge>;

function lineageOf(edges: readonly GraphEdge[], start: string, end: End): Lineage {
  const index = edgesAt(edges, [end]);
  const found: Lineage = new Map();
  const carried = new Set([start]);
  for (const id of carried) {
    for (const edge of index.get(id) ?? []) {
      const [other, carries] = [otherEnd(edge, id), CARRYING.includes(edge.type)];
      if (other === start || (!carries && id !== start)) continue;
      if (!found.has(other)) found.set(other, edge);
      if (carries) carried.add(other);
    }
  }
  return found;
}

/** A node can be in both. */
export interface Impact {
  uses: Lineage;
  usedBy: Lineage;
}

export function impactOf({ edges }: RoleGraph, id: string): Impact {
  return { uses: lineageOf(edges, id, 'from'), usedBy: lineageOf(edges, id, 'to') };
}

export function subgraph({ nodes, edges }: RoleGraph, ids: ReadonlySet<string>): RoleGraph {
  return {
    nodes: nodes.filter(({ id }) => ids.has(id)),
    edges: edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
  };
}

/** The roles within `depth` edges of any of `centres`, whichever way the edges point. */
export function neighbourhood(
  graph: RoleGraph,
  centres: readonly string[],
  depth: number,
): RoleGraph {
  const index = edgesAt(graph.edges, ['from', 'to']);
  const distances = new Map(centres.map((id) => [id, 0]));
  for (const [id, distance] of distances) {
    if (distance >= depth) break;
    for (const edge of index.get(id) ?? []) {
      if (!distances.has(otherEnd(edge, id))) distances.set(otherEnd(edge, id), distance + 1);
    }
  }
  return subgraph(graph, new Set(distances.keys()));
}

/** The ids in sets that edges connect, the largest first. */
export function connectedParts(
  ids: readonly string[],
  edges: readonly Pick<GraphEdge, End>[],
): string[][] {
  const neighbours = new Map(ids.map((id): [string, string[]] => [id, []]));
  for (const { from, to } of edges.filter(
    ({ from, to }) => neighbours.has(from) && neighbours.has(to),
  )) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const parts: string[][] = [];
  for (const start of neighbours.keys()) {
    const part = new Set([start]);
    for (const id of part) {
      for (const other of neighbours.get(id) ?? []) part.add(other);
      neighbours.delete(id);
    }
    parts.push([...part]);
  }
  return parts.sort((a, b) => b.length - a.length);
}

function shortestWay(
  index: Map<string, GraphEdge[]>,
  start: string,
  goal: string,
): GraphEdge[] | undefined {
  const arrivals = new Map<string, GraphEdge | undefined>([[start, undefined]]);
  for (const id of arrivals.keys()) {
    for (const edge of index.get(id) ?? []) {
      if (!arrivals.has(otherEnd(edge, id))) arrivals.set(otherEnd(edge, id), edge);
    }
  }
  if (!arrivals.has(goal)) return undefined;
  const way: GraphEdge[] = [];
  for (let id = goal, edge = arrivals.get(id); edge; edge = arrivals.get(id)) {
    way.push(edge);
    id = otherEnd(edge, id);
  }
  return way.reverse();
}

/** The shortest way between two roles. One whose edges all point the same way is preferred. */
export function pathBetween(
  { edges }: RoleGraph,
  first: string,
  second: string,
): GraphEdge[] | undefined {
  const onwards = edgesAt(edges, ['from']);
  return (
    shortestWay(onwards, first, second) ??
    shortestWay(onwards, second, first) ??
    shortestWay(edgesAt(edges, ['from', 'to']), first, second)
  );
}
