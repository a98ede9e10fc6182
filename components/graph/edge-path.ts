import { NODE_SIZE, type Point } from './layout';

/** Where the line from a node's centre towards a point leaves its box. */
function onBorder(centre: Point, towards: Point): Point {
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const scale = Math.min(NODE_SIZE.width / 2 / Math.abs(dx), NODE_SIZE.height / 2 / Math.abs(dy));
  return { x: centre.x + dx * scale, y: centre.y + dy * scale };
}

function selfLoop({ x, y }: Point): string {
  const [right, top] = [x + NODE_SIZE.width / 2, y - NODE_SIZE.height / 2];
  return `M ${right - 44} ${top} C ${right - 52} ${top - 24} ${right - 8} ${top - 24} ${right - 16} ${top}`;
}

/** A smooth SVG path between two nodes, through the layout's bends if there are any. */
export function edgePath(from: Point, to: Point, bends: readonly Point[] | undefined): string {
  if (from.x === to.x && from.y === to.y) return selfLoop(from);
  const [first = from, ...rest] = bends?.length ? bends : [onBorder(from, to), onBorder(to, from)];
  const steps = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next) return `L ${point.x} ${point.y}`;
    const isLastBend = index === rest.length - 2;
    const share = isLastBend ? 0.7 : 0.5;
    const end = {
      x: point.x + (next.x - point.x) * share,
      y: point.y + (next.y - point.y) * share,
    };
    return `Q ${point.x} ${point.y} ${end.x} ${end.y}`;
  });
  return [`M ${first.x} ${first.y}`, ...steps].join(' ');
}
