export const NODE_SIZE = { width: 152, height: 46 };

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Direction = 'down' | 'right';

export interface LayoutEdge {
  id: string;
  upper: string;
  lower: string;
  /** How strongly it should be kept short and straight. */
  weight: number;
  /** For a label of its own, which must stay clear of the others. */
  letters?: number;
  /** Such edges from one node end side by side in the order given, as a chain's steps do. */
  ordered?: boolean;
  /** The same for edges that are drawn and labelled alike. */
  look: string;
}

export interface Family {
  nodes: string[];
  edges: LayoutEdge[];
}

export interface Route {
  /** From the edge's upper end down. */
  points: Point[];
  /** It runs between nodes, with no room for a curve. */
  square?: boolean;
  label: Point;
}

export interface Frame extends Box {
  title: string;
}

export interface Layout {
  /** The centre of each node. */
  centres: Map<string, Point>;
  routes: Map<string, Route>;
  frames: Frame[];
  width: number;
  height: number;
}

export function cornerOf({ x, y }: Point): Point {
  return { x: x - NODE_SIZE.width / 2, y: y - NODE_SIZE.height / 2 };
}

export function centreOf({ x, y }: Point): Point {
  return { x: x + NODE_SIZE.width / 2, y: y + NODE_SIZE.height / 2 };
}

export function boundsOf(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}
