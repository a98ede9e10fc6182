import { Position, type NodeHandle } from '@xyflow/react';
import { deepEqual, shallowEqual } from 'fast-equals';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import type { Impact } from '@/lib/core/review/graph/walks';
import { cornerOf, NODE_SIZE } from './layout/geometry';
import type { EdgeLook, RelationFlowEdge } from './flow-edge';
import type { NodeLook, RoleFlowNode } from './flow-node';
import type { Scene } from './scene';
import { standingOf } from './standing';

// With sizes and handles given, React Flow need not render a node to measure it.
const HANDLES: NodeHandle[] = [
  { type: 'source', position: Position.Top, x: NODE_SIZE.width / 2, y: 0 },
  { type: 'target', position: Position.Bottom, x: NODE_SIZE.width / 2, y: NODE_SIZE.height },
];

/** Beyond this many edges, labels would bury each other, so only the lit ones have one. */
const MOST_LABELLED_EDGES = 60;
const MOST_NODES_WITH_MENTION_LABELS = 10;

export interface Lighting {
  openId?: string;
  impact: Impact;
  readOnly: boolean;
}

/** Hands out the same objects for what did not change, so that React Flow redraws only the rest. */
export class FlowElements {
  private knownNodes = new Map<string, RoleFlowNode>();
  private knownEdges = new Map<string, RelationFlowEdge>();

  nodes(scene: Scene, { openId, impact, readOnly }: Lighting): RoleFlowNode[] {
    const nodes = scene.nodes.map(({ node, centre }): RoleFlowNode => {
      const { id } = node;
      const standing = id === openId ? 'open' : standingOf(impact, 'nodes', id);
      const editable =
        !readOnly &&
        node.role !== undefined &&
        (node.role.isRole || !node.role.base) &&
        !id.startsWith(OTHER_SIDE);
      const look: NodeLook = { node, standing, editable };
      const position = cornerOf(centre);
      const known = this.knownNodes.get(id);
      if (known && shallowEqual(known.data.look, look) && shallowEqual(known.position, position))
        return known;
      const size = { ...NODE_SIZE, measured: NODE_SIZE, handles: HANDLES };
      return { id, type: 'role', position, ...size, data: { look } };
    });
    this.knownNodes = new Map(nodes.map((node) => [node.id, node]));
    return nodes;
  }

  edges(scene: Scene, { impact }: Lighting): RelationFlowEdge[] {
    const names = new Map(scene.nodes.map(({ node }) => [node.id, node.name]));
    const lit = impact.dependsOn.edges.size + impact.reaches.edges.size;
    const edges = scene.edges.map(({ edge, path, label, free, shared }): RelationFlowEdge => {
      const { id, from, to } = edge;
      const isLit = impact.dependsOn.edges.has(id) || impact.reaches.edges.has(id);
      const isDim = lit > 0 && !edge.difference && !edge.inCycle && edge.type !== 'mentions';
      const emphasis = isLit ? 'lit' : isDim ? 'dim' : undefined;
      const crowd = isLit ? lit : scene.edges.length;
      const hasRoom =
        edge.type !== 'mentions' || scene.nodes.length <= MOST_NODES_WITH_MENTION_LABELS;
      const labelled = edge.difference !== undefined || (hasRoom && crowd <= MOST_LABELLED_EDGES);
      const look: EdgeLook = { edge, path, label, free, shared, emphasis, labelled };
      const ariaLabel = `${names.get(from)} ${edgeVerb(edge)} ${names.get(to)}`;
      const known = this.knownEdges.get(id);
      if (known?.ariaLabel === ariaLabel && deepEqual(known.data?.look, look)) return known;
      // An edge that ran under a node would seem to end there.
      const zIndex = free && (isLit || scene.edges.length <= MOST_LABELLED_EDGES) ? 1 : 0;
      return { id, type: 'relation', source: from, target: to, zIndex, ariaLabel, data: { look } };
    });
    this.knownEdges = new Map(edges.map((edge) => [edge.id, edge]));
    return edges;
  }
}
