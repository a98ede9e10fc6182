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

export interface Reach {
  nodes: Set<string>;
  edges: Set<string>;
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
];

function reach(edges: readonly GraphEdge[], start: string, end: End): Reach {
  const index = edgesAt(edges, [end]);
  const reached: Reach = { nodes: new Set(), edges: new Set() };
  const carried = new Set([start]);
  for (const id of carried) {
    for (const edge of index.get(id) ?? []) {
      const carries = CARRYING.includes(edge.type);
      if (edge.type === 'mentions' || (!carries && id !== start)) continue;
      reached.edges.add(edge.id);
      reached.nodes.add(otherEnd(edge, id));
      if (carries) carried.add(otherEnd(edge, id));
    }
  }
  reached.nodes.delete(start);
  return reached;
}

export interface Impact {
  dependsOn: Reach;
  /** All that a change to the role would reach. */
  reaches: Reach;
  /** The roles that its prompt names, and those whose prompts name it. */
  mentions: Reach;
}

export function impactOf({ edges }: RoleGraph, id: string): Impact {
  const naming = edges.filter(
    ({ type, from, to }) => type === 'mentions' && [from, to].includes(id),
  );
  const mentions = {
    nodes: new Set(naming.map((edge) => otherEnd(edge, id))),
    edges: new Set(naming.map((edge) => edge.id)),
  };
  return { dependsOn: reach(edges, id, 'from'), reaches: reach(edges, id, 'to'), mentions };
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

/** The number of roles in the largest connected part. */
export function largestFamily({ edges }: RoleGraph): number {
  const unvisited = edgesAt(edges, ['from', 'to']);
  let largest = 0;
  for (const start of unvisited.keys()) {
    const family = new Set([start]);
    for (const id of family) {
      for (const edge of unvisited.get(id) ?? []) family.add(otherEnd(edge, id));
      unvisited.delete(id);
    }
    largest = Math.max(largest, family.size);
  }
  return largest;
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
