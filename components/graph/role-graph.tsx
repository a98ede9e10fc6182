import '@xyflow/react/dist/base.css';
import { Background, ReactFlow, ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { buildGraph, type GraphEdge, type RoleGraph as Graph } from '@/lib/core/review/graph';
import { useSession, useWorkspace } from '@/lib/store/context';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { EdgeHeads } from './edge-styles';
import { flowEdges, flowNodes } from './flow-elements';
import type { Layout } from './layout';
import { Legend } from './legend';
import { RelationEdge } from './relation-edge';
import { RoleNode } from './role-node';
import { SMALLEST_ZOOM, useFraming } from './use-framing';
import { useLayout } from './use-layout';

const NODE_TYPES = { role: RoleNode };
const EDGE_TYPES = { relation: RelationEdge };
const CULL_FROM_NODES = 150;

function Canvas({ graph, layout }: { graph: Graph; layout: Layout }): ReactNode {
  const session = useSession();
  const pane = useRef<HTMLDivElement>(null);
  const { zoomIn, zoomOut } = useReactFlow();
  const { showAll, takeOver } = useFraming(pane, layout);
  const nodes = useMemo(() => flowNodes(graph, layout), [graph, layout]);
  const edges = useMemo(() => flowEdges(graph, layout), [graph, layout]);

  const revealEdge = (edge: GraphEdge | undefined): void =>
    edge && session.reveal({ id: edge.from, path: edge.path, source: 'link' });
  const zoomWith = (zoom: () => Promise<boolean>) => (): void => {
    takeOver();
    void zoom();
  };

  return (
    <div ref={pane} className="relative min-h-0 flex-1 bg-canvas">
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        minZoom={SMALLEST_ZOOM}
        onlyRenderVisibleElements={nodes.length >= CULL_FROM_NODES}
        onMove={(event) => event && takeOver()}
        onEdgeClick={(_, { id }) => revealEdge(graph.edges.find((edge) => edge.id === id))}
        onNodeClick={(_, { id, data }) =>
          // A missing role has no text to open, so it leads to where it is named.
          data.role.kind === 'missing'
            ? revealEdge(graph.edges.find(({ to }) => to === id))
            : session.open(id)
        }
        className="[--xy-attribution-background-color:transparent] [--xy-background-color:transparent] [&_a]:pr-2 [&_a]:text-muted!"
      >
        <Background gap={16} color="var(--color-line-strong)" />
      </ReactFlow>
      <div className="absolute bottom-2 left-2 flex rounded-lg border bg-raised p-0.5 shadow-xs">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={zoomWith(zoomOut)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoomWith(zoomIn)} />
        <IconButton icon={Scan} label="Show all" onClick={showAll} />
      </div>
    </div>
  );
}

export function RoleGraph(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const graph = useMemo(() => buildGraph(roles), [roles]);
  const { result: layout, error } = useLayout(graph);
  return (
    <ReactFlowProvider>
      {error && (
        <Notice banner severity="error">
          The graph could not be laid out: {error}
        </Notice>
      )}
      <EdgeHeads />
      {layout ? <Canvas graph={graph} layout={layout} /> : <div className="flex-1 bg-canvas" />}
      <Legend />
    </ReactFlowProvider>
  );
}
