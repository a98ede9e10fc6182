import { Position, type NodeHandle } from '@xyflow/react';
import { deepEqual, shallowEqual } from 'fast-equals';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import { nameOfCard } from '@/lib/drawing/cards';
import type { Box } from '@/lib/drawing/geometry';
import type { Scene } from '@/lib/drawing/scene';
import { edgeSentence } from '@/lib/drawing/svg/edge-drawing';
import type { LineEdge } from './flow-edge';
import type { CardNode, FrameNode } from './flow-node';

export type FlowNode = CardNode | FrameNode;

/** With sizes and handles given, React Flow need not render a node to measure it. */
function measures({
  x,
  y,
  width,
  height,
}: Box): Pick<FlowNode, 'position' | 'width' | 'height' | 'measured' | 'handles'> {
  const handles: NodeHandle[] = [
    { type: 'source', position: Position.Right, x: width, y: height / 2 },
    { type: 'target', position: Position.Left, x: 0, y: height / 2 },
  ];
  return { position: { x, y }, width, height, measured: { width, height }, handles };
}

export function isEditable({ id, role }: GraphNode): boolean {
  return role !== undefined && (role.isRole || !role.base) && !id.startsWith(OTHER_SIDE);
}

/** Hands out the same objects for what did not change, so that React Flow redraws only the rest. */
export class FlowElements {
  private knownCards = new Map<string, CardNode>();
  private knownEdges = new Map<string, LineEdge>();

  nodes({ cards, frames }: Scene, readOnly: boolean): FlowNode[] {
    const frameNodes = frames.map((placed): FrameNode => ({
      id: placed.group.id,
      type: 'frame',
      ...measures(placed.box),
      draggable: false,
      zIndex: -1,
      style: { pointerEvents: 'none' },
      data: { placed },
    }));
    const cardNodes = cards.map((placed): CardNode => {
      const { id, node } = placed.card;
      const known = this.knownCards.get(id);
      if (known && shallowEqual(known.data.placed, placed)) return known;
      const editable = !readOnly && node !== undefined && isEditable(node);
      return { id, type: 'card', ...measures(placed.box), data: { placed, editable } };
    });
    this.knownCards = new Map(cardNodes.map((node) => [node.id, node]));
    return [...frameNodes, ...cardNodes];
  }

  edges(scene: Scene): LineEdge[] {
    const names = new Map(scene.cards.map(({ card }) => [card.id, nameOfCard(card)]));
    const edges = scene.edges.map((placed): LineEdge => {
      const { id, from, to } = placed.edge;
      const ariaLabel = edgeSentence(placed.edge, (end) => names.get(end) ?? '');
      const known = this.knownEdges.get(id);
      if (known?.ariaLabel === ariaLabel && deepEqual(known.data?.placed, placed)) return known;
      return { id, type: 'line', source: from, target: to, ariaLabel, data: { placed } };
    });
    this.knownEdges = new Map(edges.map((edge) => [edge.id, edge]));
    return edges;
  }
}
