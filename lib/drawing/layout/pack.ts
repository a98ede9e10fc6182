import { boundsOf, type Box, type Size } from '../geometry';
import { emptyLayout, extentOf, place, WIDTH_PER_HEIGHT, type Layout } from './blocks';

const GAP = { across: 40, down: 28 };
const WIDTHS_TRIED = [0.8, 0.9, 1, 1.1, 1.25, 1.5];

/** Puts each part, in turn, at the highest corner where it fits within `width`. */
function cornersWithin(parts: readonly Size[], width: number): Box[] {
  const placed: Box[] = [];
  for (const part of parts) {
    const lefts = new Set([0, ...placed.map((box) => box.x + box.width + GAP.across)]);
    const choices = [...lefts]
      .filter((x) => x === 0 || x + part.width <= width)
      .map((x): Box => {
        const above = placed.filter(
          (box) => box.x < x + part.width + GAP.across && x < box.x + box.width + GAP.across,
        );
        const y = Math.max(0, ...above.map((box) => box.y + box.height + GAP.down));
        return { x, y, width: part.width, height: part.height };
      });
    placed.push(
      choices.reduce((best, box) =>
        box.y < best.y || (box.y === best.y && box.x < best.x) ? box : best,
      ),
    );
  }
  return placed;
}

/** Layouts side by side and below each other, in about the shape of a screen. */
export function pack(parts: readonly Layout[]): Layout {
  const area = parts.reduce(
    (sum, { width, height }) => sum + (width + GAP.across) * (height + GAP.down),
    0,
  );
  const widest = Math.max(0, ...parts.map(({ width }) => width));
  const corners = WIDTHS_TRIED.map((share) =>
    cornersWithin(parts, Math.max(widest, share * Math.sqrt(area * WIDTH_PER_HEIGHT))),
  ).reduce((best, tried) => (extentOf(boundsOf(tried)) < extentOf(boundsOf(best)) ? tried : best));

  const whole = emptyLayout();
  parts.forEach((part, index) => place(whole, part, corners[index] ?? { x: 0, y: 0 }));
  return whole;
}
