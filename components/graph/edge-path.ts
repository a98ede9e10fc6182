import { NODE_SIZE, type Point, type Route } from './layout/geometry';

export interface Curve {
  path: string;
  label: Point;
  /** No layout steered it round the nodes in its way. */
  free?: boolean;
}

/** Where the line from a node's centre towards a point leaves its box. */
function onBorder(centre: Point, towards: Point): Point {
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const scale = Math.min(NODE_SIZE.width / 2 / Math.abs(dx), NODE_SIZE.height / 2 / Math.abs(dy));
  return { x: centre.x + dx * scale, y: centre.y + dy * scale };
}

function selfLoop({ x, y }: Point): Curve {
  const [right, top] = [x + NODE_SIZE.width / 2, y - NODE_SIZE.height / 2];
  const path = `M ${right - 44} ${top} C ${right - 52} ${top - 24} ${right - 8} ${top - 24} ${right - 16} ${top}`;
  return { path, label: { x: right - 30, y: top - 24 } };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A line along the layout's route, smoothed where there is room. */
export function routedCurve({ points, label, square }: Route): Curve {
  const [first = label, ...rest] = points;
  const steps = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next || square) return `L ${point.x} ${point.y}`;
    const end = between(point, next, index === rest.length - 2 ? 0.7 : 0.5);
    return `Q ${point.x} ${point.y} ${end.x} ${end.y}`;
  });
  return { path: [`M ${first.x} ${first.y}`, ...steps].join(' '), label };
}

const BOW = { share: 0.12, most: 80, perRepeat: 36 };

/** A bow from one node to another. `repeat` counts the earlier edges between the two. */
export function freeCurve(from: Point, to: Point, repeat: number = 0): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return selfLoop(from);
  const bow = (Math.min(length * BOW.share, BOW.most) + repeat * BOW.perRepeat) / length;
  const middle = between(from, to, 0.5);
  const bend = { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
  const [start, end] = [onBorder(from, bend), onBorder(to, bend)];
  return {
    path: `M ${start.x} ${start.y} Q ${bend.x} ${bend.y} ${end.x} ${end.y}`,
    label: between(between(start, end, 0.5), bend, 0.5),
    free: true,
  };
}
