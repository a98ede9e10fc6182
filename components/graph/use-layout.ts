import { wrap, type Remote } from 'comlink';
import { useCallback, useMemo } from 'react';
import type { GraphEdge, RoleGraph } from '@/lib/core/review/graph';
import { useAnswer, type Answer } from '../ui/use-answer';
import type { layOut, Layout, LayoutEdge, LayoutInput } from './layout';

let remote: Remote<typeof layOut> | undefined;

function layoutWorker(): Remote<typeof layOut> {
  remote ??= wrap<typeof layOut>(
    new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' }),
  );
  return remote;
}

/** Parents, supervisors and what is required stand above the roles that look to them. */
export function pointsDown({ type }: GraphEdge): boolean {
  return type === 'supervises';
}

function toLayoutEdge(edge: GraphEdge): LayoutEdge {
  const [upper, lower] = pointsDown(edge) ? [edge.from, edge.to] : [edge.to, edge.from];
  return { id: edge.id, upper, lower, weight: edge.type === 'extends' ? 3 : 1 };
}

/** Runs in a worker, and only when nodes or edges come or go. */
export function useLayout(graph: RoleGraph): Answer<Layout> {
  const shape = useMemo(() => {
    const input: LayoutInput = {
      nodes: graph.nodes.map(({ id }) => id),
      edges: graph.edges.map(toLayoutEdge),
    };
    return JSON.stringify(input);
  }, [graph]);
  return useAnswer(useCallback(() => layoutWorker()(JSON.parse(shape) as LayoutInput), [shape]));
}
