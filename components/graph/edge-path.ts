import { NODE_SIZE, type Point, type Route } from './layout/geometry';

export interface Curve {
  path: string;
  label: Point;
  /** No layout steered it round the nodes in its way. */
  free?: boolean;
  /** Other edges run along the same line. */
  shared?: boolean;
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
  return { path: [`M ${first.x} ${first.y}`, ...steps].join(' '), label, shared: square };
}

const BOW = { share: 0.12, most: 80, perRepeat: 36 };

/** What is added to the usual bow to get round a node, in the order of trying. */
const SWERVES = [0, 50, -90, 100, -140, 160, -200, 240, -280, 340, -380];
const CLEARANCE = 6;
const SAMPLE_SHARES = Array.from({ length: 31 }, (_, index) => (index + 1) / 32);

type Bow = [start: Point, bend: Point, end: Point];

function bowBetween(from: Point, to: Point, share: number): Bow {
  const middle = between(from, to, 0.5);
  const bend = { x: middle.x + (to.y - from.y) * share, y: middle.y - (to.x - from.x) * share };
  return [onBorder(from, bend), bend, onBorder(to, bend)];
}

function pointOn([start, bend, end]: Bow, share: number): Point {
  return between(between(start, bend, share), between(bend, end, share), share);
}

function covers(centre: Point, { x, y }: Point): boolean {
  return (
    Math.abs(x - centre.x) < NODE_SIZE.width / 2 + CLEARANCE &&
    Math.abs(y - centre.y) < NODE_SIZE.height / 2 + CLEARANCE
  );
}

function isClear(bow: Bow, centres: readonly Point[]): boolean {
  return SAMPLE_SHARES.every((share) => {
    const point = pointOn(bow, share);
    return !centres.some((centre) => covers(centre, point));
  });
}

/**
 * A bow from one node to another, which goes round the nodes at `obstacles` if some bow can.
 * `repeat` counts the earlier edges between the two.
 */
export function freeCurve(
  from: Point,
  to: Point,
  repeat: number = 0,
  obstacles: readonly Point[] = [],
): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return selfLoop(from);
  const usual = Math.min(length * BOW.share, BOW.most);
  const bowWith = (swerve: number): Bow => {
    // Repeats fan outwards, so that two of them never settle on the same bow.
    const fan = repeat * BOW.perRepeat * (swerve < 0 ? -1 : 1);
    return bowBetween(from, to, (usual + swerve + fan) / length);
  };
  const others = obstacles.filter((centre) => centre !== from && centre !== to);
  const swerve = others.length > 0 ? SWERVES.find((tried) => isClear(bowWith(tried), others)) : 0;
  const bow = bowWith(swerve ?? 0);
  const [start, bend, end] = bow;
  return {
    path: `M ${start.x} ${start.y} Q ${bend.x} ${bend.y} ${end.x} ${end.y}`,
    label: pointOn(bow, 0.5),
    free: true,
  };
}
