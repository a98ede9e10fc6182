import { Position, type NodeHandle } from '@xyflow/react';
import type { RoleGraph } from '@/lib/core/review/graph';
import { edgePath } from './edge-path';
import { EDGE_STYLES, styleIdOf } from './edge-styles';
import { NODE_SIZE, type Layout } from './layout';
import type { RelationFlowEdge } from './relation-edge';
import type { RoleFlowNode } from './role-node';
import { pointsDown } from './use-layout';

// With sizes and handles given, React Flow need not render a node to measure it.
const HANDLES: NodeHandle[] = [
  { type: 'source', position: Position.Top, x: NODE_SIZE.width / 2, y: 0 },
  { type: 'target', position: Position.Bottom, x: NODE_SIZE.width / 2, y: NODE_SIZE.height },
];

export function flowNodes({ nodes }: RoleGraph, { centres }: Layout): RoleFlowNode[] {
  return nodes.flatMap((role) => {
    const centre = centres.get(role.id);
    if (!centre) return [];
    const position = { x: centre.x - NODE_SIZE.width / 2, y: centre.y - NODE_SIZE.height / 2 };
    return {
      id: role.id,
      type: 'role',
      position,
      ...NODE_SIZE,
      measured: NODE_SIZE,
      handles: HANDLES,
      data: { role },
    };
  });
}

export function flowEdges(
  { nodes, edges }: RoleGraph,
  { centres, bends }: Layout,
): RelationFlowEdge[] {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  return edges.flatMap((edge) => {
    const [from, to] = [centres.get(edge.from), centres.get(edge.to)];
    if (!from || !to) return [];
    const points = bends.get(edge.id);
    const path = edgePath(from, to, pointsDown(edge) ? points : points?.toReversed());
    const styleId = styleIdOf(edge);
    return {
      id: edge.id,
      type: 'relation',
      source: edge.from,
      target: edge.to,
      ariaLabel: `${names.get(edge.from)} ${EDGE_STYLES[styleId].label} ${names.get(edge.to)}`,
      data: { path, styleId, inCycle: edge.inCycle },
    };
  });
}
