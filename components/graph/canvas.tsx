import '@xyflow/react/dist/base.css';
import {
  Background,
  ReactFlow,
  useReactFlow,
  ViewportPortal,
  type OnNodesChange,
} from '@xyflow/react';
import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import { useSession } from '@/lib/store/context';
import { showReview } from '@/lib/store/preferences';
import { IconButton } from '../ui/button';
import { useSize } from '../ui/use-size';
import { CycleTrace } from './cycle-trace';
import { FlowElements, type Lighting } from './flow-elements';
import { Frames } from './frames';
import { centreOf, type Layout } from './layout/geometry';
import { Minimap } from './minimap';
import { RelationEdge } from './flow-edge';
import { RoleNode, type RoleFlowNode } from './flow-node';
import type { Scene } from './scene';
import { useCanvasMenu } from './use-canvas-menu';
import { SMALLEST_ZOOM, useFraming, type Subject } from './use-framing';
import type { Moved } from './use-moved';

const NODE_TYPES = { role: RoleNode };
const EDGE_TYPES = { relation: RelationEdge };
const CULL_FROM_NODES = 150;
const CONNECTION_LINE = { stroke: 'var(--color-accent)', strokeWidth: 1.5 };

// Nodes are buttons, and edges are reached through the list of references, so React Flow's own keys are off.
const BEHAVIOUR = {
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  connectOnClick: false,
  deleteKeyCode: null,
  panActivationKeyCode: null,
  selectionKeyCode: null,
  nodeDragThreshold: 4,
  minZoom: SMALLEST_ZOOM,
};

interface CanvasProps {
  layout: Layout;
  scene: Scene;
  nodes: ReadonlyMap<string, GraphNode>;
  lighting: Lighting;
  moved: Moved;
  subject: Subject;
}

export function Canvas({ layout, scene, nodes, lighting, moved, subject }: CanvasProps): ReactNode {
  const session = useSession();
  const box = useRef<HTMLDivElement>(null);
  const pane = useSize(box);
  const { zoomIn, zoomOut } = useReactFlow();
  const { showAll, takeOver } = useFraming(pane, layout, scene, subject);
  const { menu, forEdge, forNode, onConnectEnd } = useCanvasMenu(nodes);
  const [elements] = useState(() => new FlowElements());
  const flowNodes = useMemo(() => elements.nodes(scene, lighting), [elements, scene, lighting]);
  const flowEdges = useMemo(() => elements.edges(scene, lighting), [elements, scene, lighting]);

  const onNodeClick = (event: MouseEvent, { id, data }: RoleFlowNode): void => {
    // A missing role has no text to open, so it offers what its edge does.
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const naming = scene.edges.find(({ edge }) => edge.to === id)?.edge;
    const { kind, within } = data.look.node;
    if (kind === 'missing') forEdge({ clientX: left, clientY: bottom }, naming);
    else if (id.startsWith(OTHER_SIDE)) showReview('changes');
    else if (within) session.reveal({ ...within, source: 'link' });
    else session.open(id);
  };
  const onNodeContextMenu = (event: MouseEvent, { data: { look } }: RoleFlowNode): void => {
    if (!look.editable) return;
    event.preventDefault();
    forNode(event, look.node);
  };
  const onNodesChange: OnNodesChange<RoleFlowNode> = (changes) => {
    for (const change of changes) {
      if (change.type !== 'position' || !change.position) continue;
      takeOver();
      moved.move(change.id, centreOf(change.position), !change.dragging);
    }
  };
  const zoomWith = (zoom: () => Promise<boolean>) => (): void => {
    takeOver();
    void zoom();
  };

  return (
    <div ref={box} className="relative min-h-0 flex-1 bg-canvas">
      <ReactFlow
        {...BEHAVIOUR}
        nodes={flowNodes}
        edges={flowEdges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        connectionLineStyle={CONNECTION_LINE}
        onlyRenderVisibleElements={flowNodes.length >= CULL_FROM_NODES}
        onMove={(event) => event && takeOver()}
        onEdgeClick={(event, { data }) => forEdge(event, data?.look.edge)}
        onNodeClick={onNodeClick}
        onNodeContextMenu={onNodeContextMenu}
        onNodesChange={onNodesChange}
        onConnectEnd={onConnectEnd}
        className="[--xy-attribution-background-color:var(--color-canvas)] [--xy-background-color:transparent] [&_a]:px-2 [&_a]:text-muted!"
      >
        <Background gap={16} color="var(--color-line-strong)" />
        <ViewportPortal>
          <svg className="pointer-events-none absolute -z-10 overflow-visible">
            <Frames frames={scene.frames} />
            <CycleTrace scene={scene} />
          </svg>
        </ViewportPortal>
      </ReactFlow>
      <div className="absolute bottom-2 left-2 flex rounded-lg border bg-raised p-0.5 shadow-xs">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={zoomWith(zoomOut)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoomWith(zoomIn)} />
        <IconButton icon={Scan} label="Show all" onClick={showAll} />
      </div>
      <Minimap scene={scene} lighting={lighting} pane={pane} onPan={takeOver} />
      {menu}
    </div>
  );
}
