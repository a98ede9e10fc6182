import type { Layout, Point } from './geometry';

const GAP = 40;
const FRAME = { side: 16, top: 48 };

function place(whole: Layout, block: Layout, { x, y }: Point): void {
  const shift = <Moved extends Point>(point: Moved): Moved => ({
    ...point,
    x: point.x + x,
    y: point.y + y,
  });
  for (const [id, centre] of block.centres) whole.centres.set(id, shift(centre));
  for (const [id, route] of block.routes)
    whole.routes.set(id, { ...route, points: route.points.map(shift), label: shift(route.label) });
  for (const frame of block.frames) whole.frames.push(shift(frame));
  whole.width = Math.max(whole.width, x + block.width);
  whole.height = Math.max(whole.height, y + block.height);
}

function blank(): Layout {
  return { centres: new Map(), routes: new Map(), frames: [], width: 0, height: 0 };
}

/** Puts blocks side by side, starting a new browser when one grows too wide. */
export function pack(blocks: readonly Layout[]): Layout {
  const area = blocks.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const widest = blocks.reduce((most, { width }) => Math.max(most, width), 0);
  const shelfWidth = Math.max(widest, Math.sqrt(area) * 1.5);
  const whole = blank();
  let corner = { x: 0, y: 0 };
  for (const block of blocks) {
    if (corner.x > 0 && corner.x + block.width > shelfWidth)
      corner = { x: 0, y: whole.height + GAP };
    place(whole, block, corner);
    corner = { x: corner.x + block.width + GAP, y: corner.y };
  }
  return whole;
}

export function framed(block: Layout, title: string): Layout {
  const whole = blank();
  place(whole, block, { x: FRAME.side, y: FRAME.top });
  const size = { width: whole.width + FRAME.side, height: whole.height + FRAME.side };
  return { ...whole, ...size, frames: [{ title, x: 0, y: 0, ...size }] };
}
