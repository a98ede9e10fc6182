import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import type { MapEdge } from '../contents';
import { centreOf, type Point } from '../geometry';
import { paint } from '../palette';
import type { PlacedEdge } from '../scene';
import { SMALL_SIZE, xmlText } from '../text';
import { DIFFERENCE_COLOURS, EDGE_STYLES, EdgeGlow, EdgeLine, styleIdOf } from './edge-styles';

const CORNER = 6;

function towards(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const share = length === 0 ? 0 : Math.min(CORNER, length / 2) / length;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A line through the points, with round corners. */
export function pathThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`;
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${at(point)}`;
    return `L${at(towards(point, before))}Q${at(point)} ${at(towards(point, after))}`;
  });
  return steps.join('');
}

export function EdgeDrawing({ edge, points, emphasis }: PlacedEdge): ReactNode {
  const { from, to, inCycle, difference } = edge;
  // Dashes are counted from the shared end, so that they coincide where edges share a line.
  const isFanIn = edge.bundle.startsWith('to');
  const path = pathThrough(isFanIn ? points.toReversed() : points);
  const styleId = styleIdOf(edge);
  return (
    <g
      data-from={xmlText(from)}
      data-to={xmlText(to)}
      data-type={styleId}
      data-cycle={inCycle || undefined}
      data-difference={difference}
      data-emphasis={emphasis}
      opacity={emphasis === 'dim' ? 0.35 : undefined}
    >
      {inCycle && <EdgeGlow path={path} colour={paint('error')} />}
      {difference && <EdgeGlow path={path} colour={DIFFERENCE_COLOURS[difference]} />}
      <EdgeLine path={path} styleId={styleId} bold={emphasis === 'lit'} backwards={isFanIn} />
    </g>
  );
}

/** Drawn after all lines, so that none runs over it. */
export function EdgeLabel({ edge, label }: PlacedEdge): ReactNode {
  if (!label) return null;
  const { x, y } = centreOf(label.box);
  return (
    <g data-label={styleIdOf(edge)}>
      <rect {...label.box} rx={4} fill={paint('canvas')} />
      <text
        x={x}
        y={y + 3.5}
        textAnchor="middle"
        fontSize={SMALL_SIZE}
        fill={EDGE_STYLES[styleIdOf(edge)].colour}
      >
        {label.text}
      </text>
    </g>
  );
}

export function edgeSentence(edge: MapEdge, nameOf: (id: string) => string): string {
  const [from, to] = [nameOf(edge.from), nameOf(edge.to)];
  if (!edge.isMerged) return `${from} ${edgeVerb(edge)} ${to}`;
  return `${count(edge.amount, 'dependency', 'dependencies')} from ${from} to ${to}`;
}
