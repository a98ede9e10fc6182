'use client';

import { Crosshair, Pencil, Plus, Route, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/button';
import { Menu } from '../ui/menu';
import { RoleSearchPopover } from '../ui/role-search';
import { VirtualList } from '../ui/virtual-list';
import { groupBy } from '@/lib/core/document/grouping';
import { digitsOf } from '@/lib/core/document/wording';
import type { GraphEdge, GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import type { Lens } from '@/lib/drawing/lens';
import { useSession, useWorkspace } from '@/lib/session/context';
import { DependencyLists, NodeButton } from './dependency-lists';
import { NodeItems } from './edit-menus';
import { isEditable } from './flow-elements';
import { openNode } from './open-node';

interface SidePanelProps {
  graph: RoleGraph;
  nodes: ReadonlyMap<string, GraphNode>;
  selected?: GraphNode;
  unconnected: readonly GraphNode[];
  onPick: (node: GraphNode | undefined) => void;
  onLens: (lens: Lens) => void;
}

export function AddMenu({ node }: { node: GraphNode }): ReactNode {
  if (useWorkspace((state) => state.readOnly) || !isEditable(node)) return null;
  return (
    <Menu trigger={<IconButton icon={Plus} label="Add to the graph" />}>
      <NodeItems node={node} />
    </Menu>
  );
}

function Details({
  selected: node,
  graph,
  nodes,
  onPick,
  onLens,
}: SidePanelProps & { selected: GraphNode }): ReactNode {
  const session = useSession();
  const { id, name, role } = node;
  return (
    <>
      <div className="flex flex-col gap-1 px-3 py-2">
        <div className="flex items-start gap-1">
          <h2 className="mr-auto min-w-0 text-lg font-semibold wrap-anywhere">{name}</h2>
          <IconButton icon={X} label="Clear the selection" onClick={() => onPick(undefined)} />
        </div>
        {role && <p className="font-mono text-xs text-muted wrap-anywhere">{role.file}</p>}
        {role?.description && <p className="line-clamp-3 text-sm text-muted">{role.description}</p>}
        <div className="mt-1 flex flex-wrap items-center gap-1.5">
          <Button
            small
            icon={Pencil}
            disabled={node.kind === 'missing'}
            onClick={() => openNode(session, node)}
          >
            Open
          </Button>
          <Button small icon={Crosshair} onClick={() => onLens({ kind: 'focus', id, depth: 1 })}>
            Focus
          </Button>
          <RoleSearchPopover
            trigger={
              <Button small icon={Route}>
                Path to…
              </Button>
            }
            label="The item at the other end"
            among={[...nodes.keys()].filter((other) => other !== id)}
            onPick={(other) => onLens({ kind: 'path', from: id, to: other.id })}
          />
          <AddMenu node={node} />
        </div>
      </div>
      <DependencyLists key={id} {...{ id, graph, nodes, onPick }} />
    </>
  );
}

const MOST_BUSIEST = 6;

/** Where to start while nothing is selected. */
function Starts({ graph, nodes, onPick }: SidePanelProps): ReactNode {
  const lists = useMemo(() => {
    const busiest = (end: 'from' | 'to'): [string, GraphEdge[]][] =>
      [...groupBy(graph.edges, (edge) => edge[end])]
        .filter(([, edges]) => edges.length > 1)
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_BUSIEST);
    return [
      ['Most used', busiest('to')],
      ['Uses the most', busiest('from')],
    ] as const;
  }, [graph]);
  return (
    <>
      <p className="px-3 py-2 text-sm text-muted">
        An arrow leads from an item to what it uses. Select an item, or point at a group, to see all
        its edges.
      </p>
      {lists.map(
        ([title, rows]) =>
          rows.length > 0 && (
            <section key={title} aria-label={title} className="border-t px-3 py-2">
              <h2 className="font-semibold">{title}</h2>
              {rows.map(([id, { length }]) => {
                const node = nodes.get(id);
                return (
                  node && (
                    <div key={id} className="flex items-start gap-2">
                      <NodeButton node={node} onPick={onPick} />
                      <span className="pt-0.5 text-muted">{digitsOf(length)}</span>
                    </div>
                  )
                );
              })}
            </section>
          ),
      )}
    </>
  );
}

export function SidePanel(props: SidePanelProps): ReactNode {
  const { selected, unconnected, onPick } = props;
  return (
    <aside
      aria-label="Details"
      className="flex shrink-0 flex-col @max-3xl:h-2/5 @max-3xl:overflow-auto @max-3xl:border-t @3xl:w-76 @3xl:border-l"
    >
      <div key={selected?.id} className="@3xl:min-h-0 @3xl:flex-1 @3xl:overflow-auto">
        {selected ? <Details {...props} selected={selected} /> : <Starts {...props} />}
      </div>
      {unconnected.length > 0 && (
        <section aria-label="No dependencies" className="flex max-h-56 shrink-0 flex-col border-t">
          <h2 className="flex justify-between px-3 pt-2 pb-1 font-semibold">
            No dependencies{' '}
            <span className="font-normal text-muted">{digitsOf(unconnected.length)}</span>
          </h2>
          <VirtualList
            label="Items with no dependency"
            items={unconnected}
            rowHeight={24}
            keyOf={({ id }) => id}
          >
            {(node) => (
              <div data-id={node.id} className="flex px-3 [&>button]:font-normal">
                <NodeButton node={node} onPick={onPick} />
              </div>
            )}
          </VirtualList>
        </section>
      )}
    </aside>
  );
}
