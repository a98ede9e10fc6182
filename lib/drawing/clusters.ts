import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { groupBy } from '@/lib/core/document/grouping';
import type { GraphEdge } from '@/lib/core/review/graph/build-graph';

/** Mentions count for less than what is declared. */
function weightOf({ type }: GraphEdge): number {
  return type === 'mentions' ? 1 : 2;
}

/** The ids in sets that have many edges within and few between them, each with its busiest first. */
export function clustersOf(ids: readonly string[], edges: readonly GraphEdge[]): string[][] {
  // Numbers stand in for ids, which are users' text and may be names such as `constructor`.
  const keys = new Map(ids.map((id, index) => [id, String(index)]));
  const graph = new UndirectedGraph<object, { weight: number }>();
  for (const key of keys.values()) graph.addNode(key);
  for (const edge of edges) {
    const [from, to] = [keys.get(edge.from), keys.get(edge.to)];
    if (from !== undefined && to !== undefined && from !== to)
      graph.updateEdge(from, to, ({ weight = 0 }) => ({ weight: weight + weightOf(edge) }));
  }
  const communities = louvain(graph, { randomWalk: false });
  const degreeOf = (id: string): number => graph.degree(keys.get(id));
  const busiestFirst = ids.toSorted((a, b) => degreeOf(b) - degreeOf(a));
  return [...groupBy(busiestFirst, (id) => communities[keys.get(id) ?? '']).values()].sort(
    (a, b) => b.length - a.length,
  );
}
