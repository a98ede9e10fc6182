import type { Edge, EdgeProps } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { edgeLabel, type GraphEdge } from '@/lib/core/review/graph/build-graph';
import type { Curve } from './edge-path';
import { DIFFERENCE_COLOURS, EDGE_STYLES, EdgeGlow, EdgeLine, styleIdOf } from './edge-styles';

export interface EdgeLook extends Curve {
  edge: GraphEdge;
  emphasis?: 'lit' | 'dim';
  labelled: boolean;
}

const SIGNS = { added: '+ ', removed: '− ', changed: '~ ', widened: '' };

export function EdgeDrawing({
  edge,
  path,
  label,
  shared,
  emphasis,
  labelled,
}: EdgeLook): ReactNode {
  const { inCycle, difference } = edge;
  const styleId = styleIdOf(edge);
  return (
    <g
      data-type={styleId}
      data-cycle={inCycle || undefined}
      data-difference={difference}
      data-emphasis={emphasis}
    >
      {inCycle && <EdgeGlow path={path} narrow={shared} colour="var(--color-error)" />}
      {difference && (
        <EdgeGlow path={path} narrow={shared} colour={DIFFERENCE_COLOURS[difference]} />
      )}
      <g opacity={emphasis === 'dim' ? 0.5 : 1}>
        <EdgeLine path={path} styleId={styleId} bold={emphasis === 'lit'} />
      </g>
      {labelled && (
        <text
          {...label}
          dy={3.5}
          textAnchor="middle"
          fontSize={11}
          fontWeight={emphasis === 'lit' ? 600 : 400}
          fill={EDGE_STYLES[styleId].colour}
          stroke="var(--color-canvas)"
          strokeWidth={4}
          strokeLinejoin="round"
          paintOrder="stroke"
        >
          {(difference ? SIGNS[difference] : '') + edgeLabel(edge)}
        </text>
      )}
    </g>
  );
}

export type RelationFlowEdge = Edge<{ look: EdgeLook }, 'relation'>;

function RelationEdgeView({ data }: EdgeProps<RelationFlowEdge>): ReactNode {
  if (!data) return null;
  return (
    <g className="group cursor-pointer">
      <path
        d={data.look.path}
        fill="none"
        strokeWidth={data.look.free ? 5 : 12}
        pointerEvents="stroke"
        className="stroke-transparent group-hover:stroke-ink/8"
      />
      <EdgeDrawing {...data.look} />
    </g>
  );
}

export const RelationEdge = memo(RelationEdgeView);
