import { edgeId, type Difference, type GraphEdge, type RoleGraph } from './build-graph';

export interface GraphSides {
  own: RoleGraph;
  other: RoleGraph;
  /** The other side is the later one. */
  otherIsAfter: boolean;
  /** For the ids of the other side, the workspace's id of the same role. */
  ownIds: ReadonlyMap<string, string>;
  /** By the workspace's ids. */
  changed: ReadonlyMap<string, Difference>;
}

/** Marks a node or an edge that exists only outside the workspace, and so cannot be edited. */
export const OTHER_SIDE = 'other:';

/** Both states in one graph. The workspace's nodes and edges keep their ids. */
export function compareGraphs({
  own,
  other,
  otherIsAfter,
  ownIds,
  changed,
}: GraphSides): RoleGraph {
  const onlyOwn: Difference = otherIsAfter ? 'removed' : 'added';
  const onlyOther: Difference = otherIsAfter ? 'added' : 'removed';
  const councils = new Map(other.nodes.map(({ id, within }) => [id, within?.id]));
  const idOf = (id: string): string => {
    const owner = councils.get(id) ?? id;
    if (id.startsWith('missing:')) return id;
    return (ownIds.get(owner) ?? OTHER_SIDE + owner) + id.slice(owner.length);
  };

  const twins = new Map(other.nodes.map((node) => [idOf(node.id), node]));
  const present = new Set(own.nodes.map(({ id }) => id));
  const ownNodes = own.nodes.map((node) => {
    const twin = twins.get(node.id);
    const difference = twin ? changed.get(node.id) : onlyOwn;
    if (!difference) return node;
    // A changed role is drawn as it will be.
    const later =
      otherIsAfter && twin?.role
        ? { ...twin, id: node.id, role: { ...twin.role, id: node.id } }
        : node;
    return { ...later, difference };
  });
  const otherNodes = other.nodes
    .filter(({ id }) => !present.has(idOf(id)))
    .map((node) => ({ ...node, id: idOf(node.id), difference: onlyOther }));

  const otherEdges = new Map(
    other.edges.map((edge): [string, GraphEdge] => {
      const [from, to] = [idOf(edge.from), idOf(edge.to)];
      const id = edgeId(from, edge.type, to);
      return [id, { ...edge, id: OTHER_SIDE + id, from, to, difference: onlyOther }];
    }),
  );
  const ownEdges = own.edges.map((edge): GraphEdge => {
    const twin = otherEdges.get(edge.id);
    otherEdges.delete(edge.id);
    if (!twin) return { ...edge, difference: onlyOwn };
    return twin.override === edge.override && twin.label === edge.label
      ? edge
      : { ...edge, difference: 'changed' };
  });
  return { nodes: [...ownNodes, ...otherNodes], edges: [...ownEdges, ...otherEdges.values()] };
}
