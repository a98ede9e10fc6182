import { Analysis } from '../../language/analysis';
import { proseMentions } from '../../language/prose/prose-mentions';
import { edgeId, type GraphEdge, type RoleGraph } from './build-graph';

/** One edge for each pair of items, at the first place where one names the other. */
export function mentionEdges(analysis: Analysis, id?: string): GraphEdge[] {
  const edges = new Map<string, GraphEdge>();
  for (const { from, to, path, file, line } of proseMentions(analysis, id)) {
    const edge = { id: edgeId(from, 'mentions', to), from, to, path, place: { file, line } };
    if (!edges.has(edge.id))
      edges.set(edge.id, { ...edge, type: 'mentions', override: false, inCycle: false });
  }
  return [...edges.values()];
}

/** Adds the mentions between items of the graph, but for those that a declared reference makes needless. */
export function withMentions(graph: RoleGraph, mentions: readonly GraphEdge[]): RoleGraph {
  if (mentions.length === 0) return graph;
  const ids = new Set(graph.nodes.map(({ id }) => id));
  const declared = new Set(graph.edges.map(({ from, to }) => edgeId(from, 'mentions', to)));
  const fresh = mentions.filter(
    ({ id, from, to }) => !declared.has(id) && ids.has(from) && ids.has(to),
  );
  return { ...graph, edges: [...graph.edges, ...fresh] };
}
