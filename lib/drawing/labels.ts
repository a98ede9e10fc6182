import { count } from '@/lib/core/document/wording';
import { edgeLabel } from '@/lib/core/review/graph/build-graph';
import type { MapEdge } from './contents';
import {
  boundsOf,
  boxAround,
  centreOf,
  grown,
  intersects,
  segmentsOf,
  type Box,
  type Point,
  type Size,
} from './geometry';
import { printable, smallWidth } from './text';

const HEIGHT = 15;
/** A label keeps this far from the ends of a segment, where the corners and arrowheads are. */
const END_ROOM = 10;
const STEP = 12;
const DISTANCES = [12, 20, 28, 32, 36, 40, 44];

export function labelSize(text: string): Size {
  return { width: smallWidth(printable(text)) + 2, height: HEIGHT };
}

const SIGNS = { added: '+ ', removed: '− ', changed: '~ ', widened: '' };

export function labelOf(edge: MapEdge): string {
  if (edge.isMerged) return count(edge.amount, 'dependency', 'dependencies');
  return (edge.difference ? SIGNS[edge.difference] : '') + printable(edgeLabel(edge));
}

function* spotsAlong(points: readonly Point[], size: Size): Generator<Box> {
  for (const [from, to] of segmentsOf(points)) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const margin = (from.y === to.y ? size.width : size.height) / 2 + END_ROOM;
    for (let along = margin; along <= length - margin; along += STEP) {
      const share = along / length;
      yield boxAround(
        { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
        size,
      );
    }
  }
}

/** Where no segment is long enough: beside the line, and then in the gaps above and below its cards. */
function* spotsBeside(points: readonly Point[], size: Size): Generator<Box> {
  for (const distance of DISTANCES)
    for (const segment of segmentsOf(points)) {
      const { x, y } = centreOf(boundsOf(segment));
      for (const side of [-1, 1]) yield boxAround({ x, y: y + side * distance }, size);
    }
}

/** The first place on or beside a line at which a label covers nothing. */
export function spotFor(
  text: string,
  points: readonly Point[],
  obstacles: readonly Box[],
): Box | undefined {
  const size = labelSize(text);
  const area = grown(boundsOf(points), size.width + Math.max(...DISTANCES));
  const near = obstacles.filter((box) => intersects(box, area));
  for (const spots of [spotsAlong, spotsBeside])
    for (const spot of spots(points, size))
      if (!near.some((box) => intersects(box, spot))) return spot;
  return undefined;
}
