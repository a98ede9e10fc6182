import FlatQueue from 'flatqueue';
import { boundsOf, centreOf, grown, segmentsOf, type Box, type Point } from '../geometry';

const CELL = 8;
/** Beside a box, lines keep clear of its arrowheads. */
const CLEARANCE = { beside: 12, above: 3 };
/** Room for an arrowhead. */
const STUB = 14;
const MARGIN = 8 * CELL;

/** In steps of one cell. */
const COSTS = {
  turn: 4,
  alongOwn: -0.7,
  alongAnother: 14,
  inAnotherFrame: 1,
  leftSide: 12,
  offCentre: 0.6,
};
/** Above 1 the search is much quicker, and its route need not be the very shortest. */
const HASTE = 1.15;

interface End {
  cell: number;
  /** Where the line meets the box. */
  point: Point;
  cost: number;
}

/** A cell, and whether the line runs level (0) or upright (1) in it. */
function stateOf(cell: number, axis: number): number {
  return 2 * cell + axis;
}

/** Without the points that lie on a straight line between their neighbours. */
function cornersOf(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !(before?.x === x && after?.x === x) && !(before?.y === y && after?.y === y);
  });
}

/** Finds level and upright ways round boxes, by an A* search on a grid. For edges that the layout has no route for. */
export class Router {
  private readonly origin: Point;
  private readonly columns: number;
  private readonly rows: number;
  private readonly blocked: Uint8Array;
  /** The number of the innermost frame over each cell. */
  private readonly frameAt: Uint16Array;
  /** The bundle whose line runs through a state. */
  private readonly taken = new Map<number, string>();

  constructor(obstacles: readonly Box[], frames: readonly Box[]) {
    const { x, y, width, height } = grown(boundsOf([...obstacles, ...frames]), MARGIN);
    this.origin = { x, y };
    [this.columns, this.rows] = [Math.ceil(width / CELL) + 1, Math.ceil(height / CELL) + 1];
    this.blocked = new Uint8Array(this.columns * this.rows);
    this.frameAt = new Uint16Array(this.blocked.length);
    for (const box of obstacles) {
      const { beside, above } = CLEARANCE;
      this.fill(
        this.blocked,
        { ...grown(box, above), x: box.x - beside, width: box.width + 2 * beside },
        1,
      );
    }
    frames.forEach((box, index) => this.fill(this.frameAt, box, index + 1));
  }

  /** Other bundles then cross this line, and avoid running along it. */
  occupy(points: readonly Point[], bundle: string): void {
    for (const segment of segmentsOf(points)) {
      const [first, last] = segment.map((point) => this.cellAt(point)).sort((a, b) => a - b) as [
        number,
        number,
      ];
      const axis = last - first < this.columns ? 0 : 1;
      for (let cell = first; cell <= last; cell += axis === 0 ? 1 : this.columns)
        this.taken.set(stateOf(cell, axis), bundle);
    }
  }

  route(from: Box, to: Box, bundle: string): Point[] {
    const isLoop = from === to;
    const starts = [
      ...this.endsAt(from, 'right', 0),
      ...(isLoop ? [] : this.endsAt(from, 'left', COSTS.leftSide)),
    ];
    const goals = [
      ...this.endsAt(to, 'left', 0),
      ...(isLoop ? [] : this.endsAt(to, 'right', COSTS.leftSide)),
    ];
    const points = this.search(starts, goals, bundle) ?? [centreOf(from), centreOf(to)];
    this.occupy(points, bundle);
    return points;
  }

  private search(starts: End[], goals: End[], bundle: string): Point[] | undefined {
    const { columns, frameAt } = this;
    const target = boundsOf(goals.map(({ cell }) => this.pointOf(cell)));
    const ownFrames = new Set([0, ...[...starts, ...goals].map(({ cell }) => frameAt[cell])]);
    const goalAt = new Map(goals.map((goal) => [goal.cell, goal]));
    const estimate = (cell: number): number => {
      const { x, y } = this.pointOf(cell);
      const across = Math.max(target.x - x, x - target.x - target.width, 0);
      return (HASTE * (across + Math.max(target.y - y, y - target.y - target.height, 0))) / CELL;
    };
    const tollAt = (cell: number, axis: number): number => {
      const owner = this.taken.get(stateOf(cell, axis));
      const sharing = owner === bundle ? COSTS.alongOwn : COSTS.alongAnother;
      return (
        (owner === undefined ? 0 : sharing) +
        (ownFrames.has(frameAt[cell]) ? 0 : COSTS.inAnotherFrame)
      );
    };

    const visits = new Map<number, { cost: number; previous?: number; isDone?: true }>();
    const queue = new FlatQueue<number>();
    const offer = (state: number, cost: number, previous?: number): void => {
      const known = visits.get(state);
      if (known && (known.isDone ?? known.cost <= cost)) return;
      visits.set(state, { cost, previous });
      queue.push(state, cost + (state < 0 ? 0 : estimate(state >> 1)));
    };
    const ARRIVED = -1;
    for (const { cell, cost } of starts) offer(stateOf(cell, 0), cost + tollAt(cell, 0));

    for (let state = queue.pop(); state !== undefined && state !== ARRIVED; state = queue.pop()) {
      const visit = visits.get(state);
      if (!visit || visit.isDone) continue;
      visit.isDone = true;
      const [cell, axis] = [state >> 1, state & 1];
      const goal = goalAt.get(cell);
      if (goal) offer(ARRIVED, visit.cost + goal.cost + axis * COSTS.turn + tollAt(cell, 0), state);
      for (const step of [1, -1, columns, -columns]) {
        const [next, nextAxis] = [cell + step, Math.abs(step) === 1 ? 0 : 1];
        if (this.blocked[next] !== 0 || next % columns === 0) continue;
        const cost = 1 + (nextAxis === axis ? 0 : COSTS.turn) + tollAt(next, nextAxis);
        offer(stateOf(next, nextAxis), visit.cost + cost, state);
      }
    }

    const cells: number[] = [];
    for (
      let state = visits.get(ARRIVED)?.previous;
      state !== undefined;
      state = visits.get(state)?.previous
    )
      cells.push(state >> 1);
    const [start, goal] = [
      starts.find(({ cell }) => cell === cells.at(-1)),
      goalAt.get(cells[0] ?? -1),
    ];
    const between = cells.reverse().map((cell) => this.pointOf(cell));
    return start && goal && cornersOf([start.point, ...between, goal.point]);
  }

  /** The free cells beside a box, from which a line can run straight into it. */
  private endsAt(box: Box, side: 'left' | 'right', cost: number): End[] {
    const [x, outwards] = side === 'left' ? [box.x, -1] : [box.x + box.width, 1];
    const ends: End[] = [];
    for (let y = box.y + 1.5 * CELL; y <= box.y + box.height - CELL; y += CELL) {
      const cell = this.cellAt({ x: x + outwards * (STUB + CELL / 2), y });
      const point = { x, y: this.pointOf(cell).y };
      const offCentre = (Math.abs(point.y - centreOf(box).y) / CELL) * COSTS.offCentre;
      if (this.blocked[cell] === 0) ends.push({ cell, point, cost: cost + offCentre });
    }
    return ends;
  }

  private fill(grid: Uint8Array | Uint16Array, box: Box, value: number): void {
    const [left, top] = [(box.x - this.origin.x) / CELL, (box.y - this.origin.y) / CELL];
    const [right, bottom] = [left + box.width / CELL, top + box.height / CELL];
    for (let row = Math.ceil(top); row <= bottom; row++)
      grid.fill(
        value,
        row * this.columns + Math.ceil(left),
        row * this.columns + Math.floor(right) + 1,
      );
  }

  private cellAt({ x, y }: Point): number {
    const { origin, columns } = this;
    return Math.round((y - origin.y) / CELL) * columns + Math.round((x - origin.x) / CELL);
  }

  private pointOf(cell: number): Point {
    const { origin, columns } = this;
    return {
      x: origin.x + (cell % columns) * CELL,
      y: origin.y + Math.floor(cell / columns) * CELL,
    };
  }
}
