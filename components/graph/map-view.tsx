'use client';

import { Workflow } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { EmptyState, Notice } from '../ui/notice';
import { attempt } from '../ui/toasts';
import { useIsDark } from '../ui/use-media';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import { impactOf } from '@/lib/core/review/graph/walks';
import { contentsOf } from '@/lib/drawing/contents';
import { groupTree, type Group } from '@/lib/drawing/group-tree';
import { emptyLayout } from '@/lib/drawing/layout/blocks';
import { withoutHidden, type Lens } from '@/lib/drawing/lens';
import { buildScene } from '@/lib/drawing/scene';
import { withSelection } from '@/lib/drawing/selection';
import { useSession } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { useView } from '@/lib/session/view';
import { Canvas } from './canvas';
import { Legend } from './legend';
import { PathNotice, RefusalNotice } from './notices';
import { openNode } from './open-node';
import { saveGraph } from './save-graph';
import { SidePanel } from './side-panel';
import { Toolbar } from './toolbar';
import { useGraph } from './use-graph';
import { useLayout } from './use-layout';
import { ALL, useLens, useMap } from './use-map';
import { useMoved } from './use-moved';

const NO_SCENE = buildScene(
  contentsOf(groupTree({ nodes: [], edges: [] }, 'none'), [], () => true),
  emptyLayout(),
);

function Blank({ isWorking, lens }: { isWorking: boolean; lens: Lens }): ReactNode {
  const title = lens.kind === 'changes' ? 'No item differs' : 'No item uses another';
  return (
    <div className="min-h-0 flex-1 bg-canvas">
      <EmptyState icon={Workflow} title={isWorking ? 'Drawing the map…' : title} />
    </div>
  );
}

/** Every item that uses another or is used, from left to right. */
export function MapView(): ReactNode {
  const session = useSession();
  const isDark = useIsDark();
  const hiddenEdges = usePreferences((preferences) => preferences.hiddenEdges);
  const { graph: whole, hasMentions } = useGraph();
  const graph = useMemo(() => withoutHidden(whole, hiddenEdges), [whole, hiddenEdges]);
  const nodes = useMemo(() => new Map(whole.nodes.map((node) => [node.id, node])), [whole]);
  const selected = nodes.get(useView((state) => state.mapItem) ?? '');
  const selectedId = selected?.id;
  const [lens, setLens] = useLens();
  const map = useMap(graph, lens, selectedId);

  const { result, error, pending } = useLayout(hasMentions ? map.drawing : undefined);
  const { contents, view, grouping, isWhole, way, unconnected } = result?.drawing ?? map.drawing;
  const moved = useMoved(
    isWhole ? grouping : `${view} ${contents.frames.map(({ id }) => id).join()}`,
    isWhole,
  );
  const plain = useMemo(
    () => (result ? buildScene(result.drawing.contents, result.layout, moved.centres) : NO_SCENE),
    [result, moved.centres],
  );

  const [pointedAt, setPointedAt] = useState<string>();
  const scene = useMemo(() => {
    const isPointing = plain.cards.some(
      ({ card, undrawn }) => card.id === pointedAt && undrawn > 0,
    );
    if (isPointing && selectedId === undefined)
      return withSelection(plain, contents.spare, pointedAt);
    const { uses, usedBy } = impactOf(graph, selectedId ?? '');
    return withSelection(
      plain,
      contents.spare,
      selectedId,
      new Set([...uses.keys(), ...usedBy.keys()]),
    );
  }, [plain, contents, graph, selectedId, pointedAt]);

  // The view follows a group that was just expanded or collapsed, until the selection changes.
  const [toggled, setToggled] = useState<{ id: string; selectedId?: string }>();
  const target =
    toggled && (toggled.selectedId === selectedId || !selected) ? toggled.id : selectedId;

  const pick = (node: GraphNode | undefined): void => {
    setToggled(undefined);
    useView.setState({ mapItem: node?.id });
    if (node?.role && !node.id.startsWith(OTHER_SIDE)) session.select(node.id);
  };
  const seek = (node: GraphNode | undefined): void => {
    if (node && lens.kind !== 'all' && !plain.boxes.has(node.id))
      setLens(lens.kind === 'focus' ? { ...lens, id: node.id } : ALL);
    pick(node);
  };
  const toggle = (group: Group, expanded: boolean): void => {
    setToggled({ id: group.id, selectedId });
    setPointedAt(undefined);
    map.toggle(group, expanded);
  };

  return (
    <section
      aria-label="Map"
      aria-busy={pending || !result}
      className="@container flex min-h-0 flex-1 flex-col"
    >
      <Toolbar
        {...{ lens, nodes, moved }}
        selected={selectedId}
        onLens={setLens}
        onSeek={(id) => seek(nodes.get(id))}
        onToggleAll={map.hasGroups ? map.toggleAll : undefined}
        onSave={(format) =>
          attempt(() => saveGraph({ scene, unconnected }, session.state, format, isDark))
        }
      />
      {error && (
        <Notice banner severity="error">
          The map could not be laid out: {error}
        </Notice>
      )}
      <RefusalNotice />
      {way && <PathNotice way={way} nodes={nodes} onClose={() => setLens(ALL)} />}
      <div className="flex min-h-0 flex-1 @max-3xl:flex-col">
        <div className="relative flex min-h-0 min-w-0 flex-1 flex-col">
          {scene.cards.length > 0 ? (
            <Canvas
              {...{ scene, nodes, moved }}
              subject={{ view, layout: result?.layout, target }}
              onPick={pick}
              onOpen={(node) => openNode(session, node)}
              onToggle={toggle}
              onPointAt={(group) => setPointedAt(group?.id)}
            />
          ) : (
            <Blank isWorking={!result && !error} lens={lens} />
          )}
          {result && pending && (
            <p
              role="status"
              className="absolute top-2 left-2 rounded-md border bg-raised px-2 py-1 text-sm"
            >
              Drawing…
            </p>
          )}
        </div>
        <SidePanel
          {...{ graph, nodes, selected }}
          unconnected={result ? unconnected : []}
          onPick={seek}
          onLens={setLens}
        />
      </div>
      <Legend isSteady edges={whole.edges} scene={scene} />
    </section>
  );
}
