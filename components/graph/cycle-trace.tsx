import type { ReactNode } from 'react';
import { Router } from '@/lib/drawing/layout/router';
import { obstaclesIn, type Scene } from '@/lib/drawing/scene';
import { pathThrough } from '@/lib/drawing/svg/edge-drawing';
import { EdgeGlow } from '@/lib/drawing/svg/edge-styles';
import { useRefusal } from './use-reference-edits';

const RED = 'var(--color-error)';

/** Traces the cycle that a refused edge would have closed. It belongs inside an `svg`. */
export function CycleTrace({ scene }: { scene: Scene }): ReactNode {
  const cycle = useRefusal(({ refusal }) => refusal?.cycle) ?? [];
  return cycle.slice(1).map((to, index) => {
    const from = cycle[index] ?? '';
    const [start, end] = [scene.boxes.get(from), scene.boxes.get(to)];
    if (!start || !end) return null;
    // The first step is the refused edge, which is not in the graph.
    const drawn = scene.edges.find(
      ({ edge }) => index > 0 && [from, to].includes(edge.from) && [from, to].includes(edge.to),
    );
    const path = pathThrough(
      drawn?.points ?? new Router(obstaclesIn(scene), []).route(start, end, ''),
    );
    return (
      <g key={index} data-refused>
        <EdgeGlow path={path} colour={RED} />
        {!drawn && (
          <path d={path} fill="none" stroke={RED} strokeWidth={1.5} strokeDasharray="5 4" />
        )}
      </g>
    );
  });
}
