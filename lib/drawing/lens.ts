import type { GraphEdge, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { neighbourhood, pathBetween, subgraph } from '@/lib/core/review/graph/walks';
import { styleIdOf } from './svg/edge-styles';

/** Which of the items the map shows. */
export type Lens =
  | { kind: 'all' }
  | { kind: 'focus'; id: string; depth: number }
  | { kind: 'changes' }
  | { kind: 'path'; from: string; to: string };

export interface Shown {
  graph: RoleGraph;
  /** For a path: its edges, or none if the two roles are not connected. */
  way?: GraphEdge[];
}

export function withoutHidden(graph: RoleGraph, hidden: readonly string[]): RoleGraph {
  if (hidden.length === 0) return graph;
  return { ...graph, edges: graph.edges.filter((edge) => !hidden.includes(styleIdOf(edge))) };
}

function changedIds({ nodes, edges }: RoleGraph): Set<string> {
  return new Set([
    ...nodes.filter(({ difference }) => difference).map(({ id }) => id),
    ...edges.filter(({ difference }) => difference).flatMap(({ from, to }) => [from, to]),
  ]);
}

export function throughLens(graph: RoleGraph, lens: Lens): Shown {
  if (lens.kind === 'all') return { graph };
  if (lens.kind === 'focus') return { graph: neighbourhood(graph, [lens.id], lens.depth) };
  if (lens.kind === 'changes') return { graph: subgraph(graph, changedIds(graph)) };
  const way = pathBetween(graph, lens.from, lens.to) ?? [];
  const ids = new Set([lens.from, lens.to, ...way.flatMap(({ from, to }) => [from, to])]);
  return { graph: { nodes: subgraph(graph, ids).nodes, edges: way }, way };
}
