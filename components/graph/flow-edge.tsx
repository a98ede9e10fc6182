'use client';

import type { Edge, EdgeProps } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import type { PlacedEdge } from '@/lib/drawing/scene';
import { EdgeDrawing, pathThrough } from '@/lib/drawing/svg/edge-drawing';

export type LineEdge = Edge<{ placed: PlacedEdge }, 'line'>;

function LineView({ data }: EdgeProps<LineEdge>): ReactNode {
  if (!data) return null;
  return (
    <g className="group cursor-pointer">
      <path
        d={pathThrough(data.placed.points)}
        fill="none"
        strokeWidth={8}
        pointerEvents="stroke"
        className="stroke-transparent group-hover:stroke-accent/25"
      />
      <EdgeDrawing {...data.placed} />
    </g>
  );
}

export const EDGE_TYPES = { line: memo(LineView) };
