'use client';

import '@xyflow/react/dist/base.css';
import {
  Background,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  ViewportPortal,
  type OnNodesChange,
} from '@xyflow/react';
import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { IconButton } from '../ui/button';
import { useSize } from '../ui/use-size';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { centreOf, type Point } from '@/lib/drawing/geometry';
import type { Group } from '@/lib/drawing/group-tree';
import type { Scene } from '@/lib/drawing/scene';
import { EdgeLabel } from '@/lib/drawing/svg/edge-drawing';
import { useWorkspace } from '@/lib/session/context';
import { CycleTrace } from './cycle-trace';
import { EDGE_TYPES } from './flow-edge';
import { FlowElements, isEditable, type FlowNode } from './flow-elements';
import { NODE_TYPES } from './flow-node';
import { Minimap } from './minimap';
import { useCanvasMenu } from './use-canvas-menu';
import { SMALLEST_ZOOM, useFraming, type Subject } from './use-framing';
import type { Moved } from './use-moved';

const CULL_FROM_NODES = 100;
const ZOOM_STEP = 1.25;
const CONNECTION_LINE = { stroke: 'var(--color-accent)', strokeWidth: 1.5 };

// Cards are buttons, and the keyboard gets to edges through their list, so React Flow's own keys are off.
const BEHAVIOUR = {
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  connectOnClick: false,
  zoomOnDoubleClick: false,
  panOnScroll: true,
  deleteKeyCode: null,
  panActivationKeyCode: null,
  selectionKeyCode: null,
  nodeDragThreshold: 4,
  minZoom: SMALLEST_ZOOM,
};

interface CanvasProps {
  scene: Scene;
  nodes: ReadonlyMap<string, GraphNode>;
  subject: Subject;
  /** Without it, cards cannot be dragged. */
  moved?: Moved;
  onPick: (node: GraphNode | undefined) => void;
  onOpen?: (node: GraphNode) => void;
  onToggle?: (group: Group, expanded: boolean) => void;
  onPointAt?: (group: Group | undefined) => void;
}

function Flow({ scene, nodes, subject, moved, ...handlers }: CanvasProps): ReactNode {
  const { onPick, onOpen, onToggle, onPointAt } = handlers;
  const readOnly = useWorkspace((state) => state.readOnly);
  const box = useRef<HTMLDivElement>(null);
  const pane = useSize(box);
  const { zoomTo, getZoom, getViewport } = useReactFlow();
  const { showAll, takeOver } = useFraming(pane, scene, subject);
  const { menu, forEdge, forNode, onConnectEnd } = useCanvasMenu(nodes);
  const [hint, setHint] = useState<Point & { text?: string }>();
  const [elements] = useState(() => new FlowElements());
  const flowNodes = useMemo(() => elements.nodes(scene, readOnly), [elements, scene, readOnly]);
  const flowEdges = useMemo(() => elements.edges(scene), [elements, scene]);

  const onNodeClick = (event: MouseEvent, clicked: FlowNode): void => {
    // The first of two clicks may have put another card under the pointer.
    if (event.detail > 1) {
      const node = clicked.id === subject.target ? nodes.get(clicked.id) : undefined;
      return node && onOpen?.(node);
    }
    if (clicked.type === 'frame') return onToggle?.(clicked.data.placed.group, false);
    const { node, group } = clicked.data.placed.card;
    if (group) return onToggle?.(group, true);
    if (node.kind !== 'missing') return onPick(node);
    // What is missing has no text to open, so it offers what its edge does.
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const naming = scene.edges.find(({ edge }) => edge.to === node.id && !edge.isMerged);
    if (naming) forEdge({ clientX: left, clientY: bottom }, naming.edge);
    else onPick(node);
  };
  const onNodeContextMenu = (event: MouseEvent, { id }: FlowNode): void => {
    const node = nodes.get(id);
    if (readOnly || !node || !isEditable(node)) return;
    event.preventDefault();
    forNode(event, node);
  };
  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    for (const change of changes) {
      const size = change.type === 'position' && scene.boxes.get(change.id);
      if (!size || !change.position) continue;
      takeOver();
      moved?.move(change.id, centreOf({ ...size, ...change.position }), !change.dragging);
    }
  };
  const zoomBy = (factor: number) => (): void =>
    void zoomTo(getZoom() * factor).then(() => takeOver(getViewport()));

  return (
    <div ref={box} className="relative min-h-0 min-w-0 flex-1 bg-canvas">
      <ReactFlow
        {...BEHAVIOUR}
        nodes={flowNodes}
        edges={flowEdges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={moved !== undefined}
        connectionLineStyle={CONNECTION_LINE}
        onlyRenderVisibleElements={flowNodes.length >= CULL_FROM_NODES}
        onMove={(event, viewport) => event && takeOver(viewport)}
        onPaneClick={() => onPick(undefined)}
        onEdgeClick={(event, { data }) => forEdge(event, data?.placed.edge)}
        onEdgeMouseEnter={({ clientX: x, clientY: y }, { ariaLabel }) =>
          setHint({ x, y, text: ariaLabel })
        }
        onEdgeMouseLeave={() => setHint(undefined)}
        onNodeClick={onNodeClick}
        onNodeContextMenu={onNodeContextMenu}
        onNodeMouseEnter={(_, node) =>
          onPointAt?.(node.type === 'card' ? node.data.placed.card.group : undefined)
        }
        onNodeMouseLeave={() => onPointAt?.(undefined)}
        onNodesChange={onNodesChange}
        onConnectEnd={onConnectEnd}
        className="[--xy-attribution-background-color:var(--color-canvas)] [--xy-background-color:transparent] [&_a]:px-2 [&_a]:text-muted!"
      >
        <Background gap={16} color="var(--color-line)" />
        <ViewportPortal>
          <svg className="pointer-events-none absolute overflow-visible">
            <CycleTrace scene={scene} />
            {scene.edges.map(
              (placed) => placed.label && <EdgeLabel key={placed.edge.id} {...placed} />,
            )}
          </svg>
        </ViewportPortal>
      </ReactFlow>
      {hint && !menu && (
        <p
          role="tooltip"
          style={{ left: hint.x, top: hint.y }}
          className="pointer-events-none fixed z-30 max-w-72 -translate-x-1/2 translate-y-4 rounded-md border bg-raised px-2 py-1 text-sm shadow-md wrap-anywhere"
        >
          {hint.text}
        </p>
      )}
      <div className="absolute bottom-2 left-2 flex rounded-lg border bg-raised p-0.5 shadow-xs">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoomBy(ZOOM_STEP)} />
        <IconButton icon={Scan} label="Show all" onClick={showAll} />
      </div>
      {moved && <Minimap scene={scene} pane={pane} onPan={takeOver} />}
      {menu}
    </div>
  );
}

/** A scene that can be panned, zoomed and edited. */
export function Canvas(props: CanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Flow {...props} />
    </ReactFlowProvider>
  );
}
