import type { Box, Point, Size } from '../geometry';

/** What a layout is made from. It is plain data, and holds only what bears on places. */
export interface Block extends Size {
  id: string;
}

export interface BlockEdge {
  id: string;
  from: string;
  to: string;
  bundle: string;
  /** It ends at these very blocks. Any other only draws them together, and is routed later. */
  isDirect: boolean;
  /** Words that are always drawn on it. */
  label?: string;
}

export interface Container {
  id: string;
  /** Absent for the whole map, which has no frame. */
  titleWidth?: number;
  blocks: (Block | Container)[];
  edges: BlockEdge[];
}

export interface Layout extends Size {
  /** Of cards and frames. */
  boxes: Map<string, Box>;
  routes: Map<string, Point[]>;
}

export function emptyLayout(): Layout {
  return { boxes: new Map(), routes: new Map(), width: 0, height: 0 };
}

/** Copies one layout into another, with its corner at a point. */
export function place(whole: Layout, part: Layout, { x, y }: Point): void {
  const shift = <Moved extends Point>(point: Moved): Moved => ({
    ...point,
    x: point.x + x,
    y: point.y + y,
  });
  for (const [id, box] of part.boxes) whole.boxes.set(id, shift(box));
  for (const [id, points] of part.routes) whole.routes.set(id, points.map(shift));
  whole.width = Math.max(whole.width, x + part.width);
  whole.height = Math.max(whole.height, y + part.height);
}

/** The shape of the area that a map is seen in. */
export const WIDTH_PER_HEIGHT = 1.25;

/** How much of a screen a layout needs. Of two layouts, the lesser is shown larger. */
export function extentOf({ width, height }: Size): number {
  return Math.max(width / WIDTH_PER_HEIGHT, height);
}
