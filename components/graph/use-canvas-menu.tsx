import type { OnConnectEnd } from '@xyflow/react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import type { GraphEdge, GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import { MenuAt } from '../ui/menu';
import { EdgeItems, NewReferenceItems, NodeItems } from './edit-menus';

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

export interface CanvasMenu {
  menu: ReactNode;
  forEdge: (pointer: Pointer, edge: GraphEdge | undefined) => void;
  forNode: (pointer: Pointer, node: GraphNode) => void;
  onConnectEnd: OnConnectEnd;
}

/** The menus that open at the pointer. */
export function useCanvasMenu(nodes: ReadonlyMap<string, GraphNode>): CanvasMenu {
  const [shown, setShown] = useState<{ x: number; y: number; items: ReactNode }>();
  const show = ({ clientX: x, clientY: y }: Pointer, items: ReactNode): void =>
    setShown({ x, y, items });

  return {
    menu: shown && (
      <MenuAt x={shown.x} y={shown.y} onClose={() => setShown(undefined)}>
        {shown.items}
      </MenuAt>
    ),
    forEdge(pointer, edge) {
      const [from, to] = [nodes.get(edge?.from ?? ''), nodes.get(edge?.to ?? '')];
      if (edge && from && to) show(pointer, <EdgeItems edge={edge} from={from} to={to} />);
    },
    forNode: (pointer, node) => show(pointer, <NodeItems node={node} />),
    // The whole of a node takes the drop, not only a handle on it.
    onConnectEnd(event, { fromNode }) {
      const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
      if (!pointer) return;
      const below = document.elementFromPoint(pointer.clientX, pointer.clientY);
      // Or an item in the list beside the map.
      const id = below?.closest<HTMLElement>('[data-id]')?.dataset.id ?? '';
      const [from, to] = [nodes.get(fromNode?.id ?? ''), nodes.get(id)];
      if (from && to && from !== to && !id.startsWith(OTHER_SIDE))
        show(pointer, <NewReferenceItems from={from} to={to} />);
    },
  };
}
