import type { Edge, EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { CycleGlow, EdgeLine, type EdgeStyleId } from './edge-styles';

export type RelationFlowEdge = Edge<
  { path: string; styleId: EdgeStyleId; inCycle: boolean },
  'relation'
>;

export function RelationEdge({ data }: EdgeProps<RelationFlowEdge>): ReactNode {
  if (!data) return null;
  return (
    <g
      data-relation={data.styleId}
      data-cycle={data.inCycle || undefined}
      className="cursor-pointer"
    >
      <path
        d={data.path}
        fill="none"
        stroke="transparent"
        strokeWidth={12}
        pointerEvents="stroke"
      />
      {data.inCycle && <CycleGlow path={data.path} />}
      <EdgeLine path={data.path} styleId={data.styleId} />
    </g>
  );
}
