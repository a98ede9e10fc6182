import { wrap, type Remote } from 'comlink';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { GraphEdge, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { groupOf, type Grouping } from '@/lib/core/review/graph/grouping';
import { useSession } from '@/lib/store/context';
import { useAnswer, type Answer } from '../../ui/use-answer';
import type { Direction, Layout, LayoutEdge } from './geometry';
import type { layOut, LayoutInput } from './layout';

/** Longer than the pauses within a word, so that half a name never moves the graph. */
const TYPING_REST_MS = 1200;

let remote: Remote<typeof layOut> | undefined;

function layoutWorker(): Remote<typeof layOut> {
  remote ??= wrap<typeof layOut>(
    new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' }),
  );
  return remote;
}

/** Parents, what is required, and those who hand work out stand above the others. */
export function pointsDown({ type }: GraphEdge): boolean {
  return !['extends', 'requires', 'reports_to', 'collaborates'].includes(type);
}

function toLayoutEdge(edge: GraphEdge): LayoutEdge {
  const [upper, lower] = pointsDown(edge) ? [edge.from, edge.to] : [edge.to, edge.from];
  return {
    id: edge.id,
    upper,
    lower,
    weight: edge.type === 'extends' ? 3 : 1,
    letters: edge.label?.length,
    ordered: edge.type === 'step' || undefined,
  };
}

function groupsOf({ nodes }: RoleGraph, grouping: Grouping): LayoutInput['groups'] {
  const members = new Map<string | undefined, string[]>();
  for (const node of nodes) {
    const title = groupOf(node, grouping);
    if (!members.has(title)) members.set(title, []);
    members.get(title)?.push(node.id);
  }
  const groups = Array.from(members, ([title, ids]) => ({ title, nodes: ids }));
  return groups.sort((a, b) => (a.title ?? '').localeCompare(b.title ?? ''));
}

/** The shape as it was before the user began to type, until they rest. */
function useUntypedShape(shape: string): string {
  const session = useSession();
  const [held, setHeld] = useState(shape);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const release = (): void => {
      const step = session.state.history.past.at(-1);
      const wait = step?.group === undefined ? 0 : step.time + TYPING_REST_MS - Date.now();
      if (wait > 0) timer = setTimeout(release, wait);
      else setHeld(shape);
    };
    timer = setTimeout(release);
    return () => clearTimeout(timer);
  }, [session, shape]);
  return held;
}

/** Runs in a worker, and only when nodes, edges or groups come or go. */
export function useLayout(
  graph: RoleGraph,
  direction: Direction,
  grouping: Grouping,
): Answer<Layout> {
  const current = useMemo(() => {
    const edges = graph.edges.map(toLayoutEdge);
    const input: LayoutInput = { groups: groupsOf(graph, grouping), edges, direction };
    return JSON.stringify(input);
  }, [graph, direction, grouping]);
  const shape = useUntypedShape(current);
  return useAnswer(useCallback(() => layoutWorker()(JSON.parse(shape) as LayoutInput), [shape]));
}
