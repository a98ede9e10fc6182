import { ReactFlowProvider } from '@xyflow/react';
import { useMemo, useState, type ReactNode } from 'react';
import { impactOf } from '@/lib/core/review/graph/walks';
import { useSession, useWorkspace } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import { Notice } from '../ui/notice';
import { Canvas } from './canvas';
import { EdgeHeads, styleIdOf } from './edge-styles';
import { ImpactPanel } from './impact-panel';
import { useLayout } from './layout/use-layout';
import { Legend } from './legend';
import { throughLens, withoutHidden } from './lens';
import { PathNotice, RefusalNotice, TangleNotice } from './notices';
import { buildScene } from './scene';
import { Toolbar } from './toolbar';
import type { Subject } from './use-framing';
import { ALL, useLens } from './use-lens';
import { useMoved } from './use-moved';
import { useWholeGraph } from './use-whole-graph';

export function RoleGraph(): ReactNode {
  const session = useSession();
  const openId = useWorkspace((state) => state.openId);
  const readOnly = useWorkspace((state) => state.readOnly);
  const { graphDirection: direction, graphGrouping: grouping, hiddenEdges } = usePreferences();
  const [sought, setSought] = useState<Subject['sought']>();

  const { declared, whole } = useWholeGraph();
  const { lens, setLens, tangled } = useLens(declared);
  const nodes = useMemo(() => new Map(declared.nodes.map((node) => [node.id, node])), [declared]);
  const { graph, way } = useMemo(
    () => throughLens(withoutHidden(whole, hiddenEdges), lens, openId),
    [whole, hiddenEdges, lens, openId],
  );
  const present = useMemo(() => {
    const switchedOff = whole.edges.map(styleIdOf).filter((id) => hiddenEdges.includes(id));
    return new Set([...graph.edges.map(styleIdOf), ...switchedOff]);
  }, [whole, graph, hiddenEdges]);
  const lighting = useMemo(
    () => ({
      openId,
      readOnly,
      impact: impactOf(
        withoutHidden(
          whole,
          hiddenEdges.filter((id) => id === 'mentions'),
        ),
        openId ?? '',
      ),
    }),
    [whole, hiddenEdges, openId, readOnly],
  );

  // Among all roles, opening one must not move any, so its mentions take no part in the layout.
  const laidOut = useMemo(() => withoutHidden(declared, hiddenEdges), [declared, hiddenEdges]);
  const { result: layout, error } = useLayout(
    lens.kind === 'all' ? laidOut : graph,
    direction,
    grouping,
  );
  const part =
    lens.kind === 'all' ? '' : ` ${JSON.stringify(lens)} ${lens.kind === 'focus' ? openId : ''}`;
  const view = `${direction} ${grouping}${part}`;
  const moved = useMoved(view, lens.kind === 'all');
  const scene = useMemo(
    () => layout && buildScene(graph, layout, moved.centres),
    [graph, layout, moved.centres],
  );

  const seek = (id: string): void => {
    if (lens.kind !== 'focus' && !scene?.centres.has(id)) setLens(ALL);
    session.open(id);
    setSought({ id });
  };
  const open = nodes.get(openId ?? '');
  return (
    <ReactFlowProvider>
      <svg aria-hidden className="absolute size-0">
        <EdgeHeads />
      </svg>
      <Toolbar lens={lens} scene={scene} moved={moved} onLens={setLens} onSeek={seek} />
      {error && (
        <Notice banner severity="error">
          The graph could not be laid out: {error}
        </Notice>
      )}
      <RefusalNotice />
      {tangled !== undefined && <TangleNotice size={tangled} />}
      {way && <PathNotice way={way} nodes={nodes} onClose={() => setLens(ALL)} />}
      {layout && scene ? (
        <Canvas {...{ layout, scene, nodes, lighting, moved }} subject={{ view, sought }} />
      ) : (
        <div className="flex-1 bg-canvas" />
      )}
      {open && (
        <ImpactPanel open={open} nodes={nodes} edges={whole.edges} impact={lighting.impact} />
      )}
      <Legend present={present} />
    </ReactFlowProvider>
  );
}
