import { edgeLabel, type GraphEdge, type RoleGraph } from '@/lib/core/review/graph/build-graph';
import { groupOf, type Grouping } from '@/lib/core/review/graph/grouping';
import type { Direction, LayoutEdge } from './geometry';
import type { LayoutInput } from './layout';

/** Parents, what is required, and those who hand work out stand above the others. */
export function pointsDown({ type }: GraphEdge): boolean {
  return !['extends', 'requires', 'reports_to', 'collaborates'].includes(type);
}

function toLayoutEdge(edge: GraphEdge): LayoutEdge {
  const [upper, lower] = pointsDown(edge) ? [edge.from, edge.to] : [edge.to, edge.from];
  return {
    id: edge.id,
    upper,
    lower,
    weight: edge.type === 'extends' ? 3 : 1,
    look: `${edge.type} ${edgeLabel(edge)}`,
    letters: edge.label?.length,
    ordered: edge.type === 'step' || undefined,
  };
}

function groupsOf({ nodes }: RoleGraph, grouping: Grouping): LayoutInput['groups'] {
  const members = new Map<string | undefined, string[]>();
  for (const node of nodes) {
    const title = groupOf(node, grouping);
    if (!members.has(title)) members.set(title, []);
    members.get(title)?.push(node.id);
  }
  const groups = Array.from(members, ([title, ids]) => ({ title, nodes: ids }));
  return groups.sort((a, b) => (a.title ?? '').localeCompare(b.title ?? ''));
}

export function layoutInput(
  graph: RoleGraph,
  direction: Direction,
  grouping: Grouping,
): LayoutInput {
  return { groups: groupsOf(graph, grouping), edges: graph.edges.map(toLayoutEdge), direction };
}
