'use client';

import { Ellipsis } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { KindIcon } from '../ui/badge';
import { Button } from '../ui/button';
import { Menu } from '../ui/menu';
import { ReferenceLines } from '../ui/reference-list';
import { useReferences } from '../ui/use-references';
import { groupBy } from '@/lib/core/document/grouping';
import { digitsOf } from '@/lib/core/document/wording';
import {
  edgeLabel,
  edgeVerb,
  type GraphEdge,
  type GraphNode,
  type RoleGraph,
} from '@/lib/core/review/graph/build-graph';
import { impactOf, type Lineage } from '@/lib/core/review/graph/walks';
import type { ReferenceLine } from '@/lib/core/review/references';
import { EdgeItems } from './edit-menus';

interface Scope {
  nodes: ReadonlyMap<string, GraphNode>;
  onPick: (node: GraphNode) => void;
}

const FIRST_ROWS = 30;

export function NodeButton({
  node,
  onPick,
}: { node: GraphNode } & Pick<Scope, 'onPick'>): ReactNode {
  return (
    <button
      type="button"
      onClick={() => onPick(node)}
      className="flex min-h-6 min-w-0 flex-1 items-start gap-1.5 py-0.5 text-left font-medium hover:text-accent [&>svg]:mt-0.75"
    >
      <KindIcon kind={node.kind} />
      <span className="min-w-0 wrap-anywhere">{node.name}</span>
    </button>
  );
}

function linesAbout(lines: readonly ReferenceLine[], { id, name }: GraphNode): ReferenceLine[] {
  return lines.filter(({ other }) =>
    other.id === undefined ? other.name === name : other.id === id,
  );
}

function EdgeMenu({ edge, nodes }: { edge: GraphEdge } & Pick<Scope, 'nodes'>): ReactNode {
  const [from, to] = [nodes.get(edge.from), nodes.get(edge.to)];
  if (!from || !to) return null;
  const trigger = (
    <Button
      small
      variant="ghost"
      aria-label={`${from.name} ${edgeVerb(edge)} ${to.name}`}
      className="gap-1! px-1! font-normal"
    >
      {edgeLabel(edge)}
      <Ellipsis />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <EdgeItems edge={edge} from={from} to={to} />
    </Menu>
  );
}

/** An item further off. The line behind its last edge is looked up when it is asked for. */
function FarRow({ id, edge, nodes, onPick }: { id: string; edge: GraphEdge } & Scope): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const references = useReferences(isOpen ? edge.from : undefined);
  const [node, via, to] = [id, edge.from === id ? edge.to : edge.from, edge.to].map((end) =>
    nodes.get(end),
  );
  if (!node || !via || !to) return null;
  return (
    <li>
      <NodeButton node={node} onPick={onPick} />
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className="block min-h-6 pl-5 text-left text-xs text-muted wrap-anywhere hover:text-accent"
      >
        through {via.name} ({edgeLabel(edge)})
      </button>
      {references && <ReferenceLines lines={linesAbout(references.uses, to)} />}
    </li>
  );
}

interface SideProps extends Scope {
  title: string;
  /** The edges at the item, by the id of their other end. */
  direct: Map<string, GraphEdge[]>;
  all: Lineage;
  lines: readonly ReferenceLine[];
}

function Side({ title, direct, all, lines, ...scope }: SideProps): ReactNode {
  const [most, setMost] = useState(FIRST_ROWS);
  const far = [...all].filter(([id]) => !direct.has(id));
  const total = direct.size + far.length;
  const firstFar = far.slice(0, Math.max(0, most - direct.size));
  return (
    <section aria-label={title} className="border-t px-3 py-2">
      <h3 className="flex items-baseline justify-between gap-2 font-semibold">
        {title}{' '}
        <span className="text-sm font-normal text-muted">
          {total === 0 ? 'nothing' : `${digitsOf(direct.size)} directly, ${digitsOf(total)} in all`}
        </span>
      </h3>
      <ul className="flex flex-col gap-1 not-empty:mt-1">
        {[...direct].slice(0, most).map(([id, edges]) => {
          const node = scope.nodes.get(id);
          return (
            node && (
              <li key={id}>
                <div className="flex flex-wrap items-start justify-end gap-x-1">
                  <NodeButton node={node} onPick={scope.onPick} />
                  {edges.map((edge) => (
                    <EdgeMenu key={edge.id} edge={edge} nodes={scope.nodes} />
                  ))}
                </div>
                <ReferenceLines lines={linesAbout(lines, node)} />
              </li>
            )
          );
        })}
        {firstFar.map(([id, edge]) => (
          <FarRow key={id} {...{ id, edge }} {...scope} />
        ))}
      </ul>
      {total > most && (
        <Button small variant="link" onClick={() => setMost(most * 4)}>
          Show more
        </Button>
      )}
    </section>
  );
}

/** What an item uses and is used by, by name, with the lines that say so. The keyboard edits edges here. */
export function DependencyLists({
  id,
  graph,
  ...scope
}: { id: string; graph: RoleGraph } & Scope): ReactNode {
  const references = useReferences(id);
  const impact = useMemo(() => impactOf(graph, id), [graph, id]);
  const edgesBy = (own: 'from' | 'to', other: 'from' | 'to'): Map<string, GraphEdge[]> =>
    groupBy(
      graph.edges.filter((edge) => edge[own] === id),
      (edge) => edge[other],
    );
  return (
    <>
      <Side
        title="Uses"
        direct={edgesBy('from', 'to')}
        all={impact.uses}
        lines={references?.uses ?? []}
        {...scope}
      />
      <Side
        title="Used by"
        direct={edgesBy('to', 'from')}
        all={impact.usedBy}
        lines={references?.usedBy ?? []}
        {...scope}
      />
    </>
  );
}
