'use client';

import { List, Maximize2 } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Size } from '@/lib/drawing/geometry';
import { Button, IconButton } from '../ui/button';
import { useSize } from '../ui/use-size';
import { groupBy } from '@/lib/core/document/grouping';
import { digitsOf } from '@/lib/core/document/wording';
import type { GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { bundled, contentsOf } from '@/lib/drawing/contents';
import { groupTree } from '@/lib/drawing/group-tree';
import { withoutHidden } from '@/lib/drawing/lens';
import { neighboursScene } from '@/lib/drawing/neighbours';
import { buildScene, type Scene } from '@/lib/drawing/scene';
import { withSelection } from '@/lib/drawing/selection';
import { useSession, useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { openRole } from '@/lib/session/state';
import { showOnMap } from '@/lib/session/view';
import { Canvas } from './canvas';
import { DependencyLists } from './dependency-lists';
import { Legend } from './legend';
import { RefusalNotice } from './notices';
import { openNode } from './open-node';
import { AddMenu } from './side-panel';
import { READABLE_ZOOM, zoomToFit } from './use-framing';
import { useGraph } from './use-graph';
import { useLayout } from './use-layout';

/** The area that a card needs with its edges, roughly. It spares layouts that would not fit. */
const AREA_PER_CARD = 42_000;
const MOST_NEIGHBOURS = 150;

/** Every item in one drawing, if that can be read in the pane. */
function useWholeTeam(graph: RoleGraph, id: string, pane: Size): Scene | undefined {
  const mayFit = graph.nodes.length * AREA_PER_CARD <= pane.width * pane.height;
  const drawing = useMemo(() => {
    if (!mayFit) return undefined;
    // Opening an item must move nothing, so its mentions take no part in the layout.
    const byType = groupBy(graph.edges, ({ type }) => type === 'mentions');
    const contents = contentsOf(groupTree(graph, 'none'), byType.get(false) ?? [], () => true);
    const mentions = (byType.get(true) ?? []).filter(({ from, to }) => from === id || to === id);
    const spare = bundled(mentions.map((edge) => ({ ...edge, amount: 1, isMerged: false })));
    return { contents: { ...contents, spare: [...contents.spare, ...spare] } };
  }, [graph, id, mayFit]);
  const { result } = useLayout(drawing);
  const scene = useMemo(() => {
    if (!result) return undefined;
    const { contents } = result.drawing;

    return withSelection(buildScene(contents, result.layout), contents.spare, id);
  }, [result, id]);
  return mayFit && result && zoomToFit(result.layout, pane) >= READABLE_ZOOM ? scene : undefined;
}

/** The open item and its neighbours, beside the form and the text. */
export function GraphPane(): ReactNode {
  const session = useSession();
  const id = useWorkspace((state) => openRole(state)?.generated?.source ?? state.openId) ?? '';
  const hiddenEdges = usePreferences((preferences) => preferences.hiddenEdges);
  const { graph: whole } = useGraph(id);
  const graph = useMemo(() => withoutHidden(whole, hiddenEdges), [whole, hiddenEdges]);
  const nodes = useMemo(() => new Map(whole.nodes.map((node) => [node.id, node])), [whole]);
  const [showsList, setShowsList] = useState(false);
  const box = useRef<HTMLDivElement>(null);

  const team = useWholeTeam(graph, id, useSize(box));
  const own = useMemo(
    () => whole.edges.filter(({ from, to }) => from === id || to === id),
    [whole, id],
  );
  const drawn = useMemo(
    () => withoutHidden({ ...whole, edges: own }, hiddenEdges),
    [whole, own, hiddenEdges],
  );
  const neighbours = useMemo(
    () => neighboursScene({ ...drawn, edges: drawn.edges.slice(0, MOST_NEIGHBOURS) }, id),
    [drawn, id],
  );
  const scene = team ?? neighbours;
  const open = nodes.get(id);
  const pick = (node: GraphNode | undefined): void => node && openNode(session, node);
  const amount = (own: 'from' | 'to', other: 'from' | 'to'): string =>
    digitsOf(new Set(drawn.edges.flatMap((edge) => (edge[own] === id ? edge[other] : []))).size);

  return (
    <div ref={box} className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-0.5 border-b pr-1.5 pl-3 text-sm">
        <p role="status" className="mr-auto truncate text-muted">
          Uses {amount('from', 'to')} · Used by {amount('to', 'from')}
          {drawn.edges.length > MOST_NEIGHBOURS && ` · ${MOST_NEIGHBOURS} drawn`}
        </p>
        {open && <AddMenu node={open} />}
        <IconButton
          icon={List}
          label="List the dependencies"
          aria-pressed={showsList}
          className="aria-pressed:bg-accent-soft"
          onClick={() => setShowsList(!showsList)}
        />
        <Button small variant="link" icon={Maximize2} onClick={() => showOnMap(id)}>
          Show in the map
        </Button>
      </div>
      <RefusalNotice />
      <Canvas
        {...{ scene, nodes }}
        subject={{ view: team ? '' : id, layout: scene.boxes, target: id }}
        onPick={pick}
      />
      {showsList ? (
        <div className="h-1/2 shrink-0 overflow-auto">
          <DependencyLists key={id} {...{ id, graph, nodes }} onPick={pick} />
        </div>
      ) : (
        <Legend edges={team ? whole.edges : own} scene={scene} />
      )}
    </div>
  );
}
