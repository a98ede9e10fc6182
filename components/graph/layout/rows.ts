import { NODE_SIZE, type Direction, type Family, type Layout, type Point } from './geometry';

const GAP = { within: 16, between: 64 };
const CELL = { width: NODE_SIZE.width + GAP.within, height: NODE_SIZE.height + GAP.within };

/** Bands of nodes one after another, each wrapped so that the whole stays compact. */
export function inBands(bands: readonly string[][], direction: Direction): Layout {
  const down = direction === 'down';
  const [along, across] = down ? [CELL.width, CELL.height] : [CELL.height, CELL.width];
  const total = bands.reduce((sum, band) => sum + band.length, 0);
  const longest = bands.reduce((most, band) => Math.max(most, band.length), 0);
  const perLine = Math.min(longest, Math.ceil(Math.sqrt((total * across * 1.6) / along)));

  const centres = new Map<string, Point>();
  let depth = 0;
  for (const band of bands) {
    const indent = (Math.max(0, perLine - band.length) * along) / 2;
    band.forEach((id, index) => {
      const place = [
        indent + (index % perLine) * along,
        depth + Math.floor(index / perLine) * across,
      ];
      const [x = 0, y = 0] = down ? place : place.reverse();
      centres.set(id, { x: x + NODE_SIZE.width / 2, y: y + NODE_SIZE.height / 2 });
    });
    depth += Math.ceil(band.length / perLine) * across + GAP.between;
  }
  const [length, breadth] = [perLine * along - GAP.within, depth - GAP.between - GAP.within];
  const size = down ? { width: length, height: breadth } : { width: breadth, height: length };
  return { centres, routes: new Map(), frames: [], ...size };
}

/** Nodes by their distance from the top, with siblings side by side. Takes linear time. */
export function bandsOf({ nodes, edges }: Family): string[][] {
  const below = new Map(nodes.map((id): [string, string[]] => [id, []]));
  for (const { upper, lower } of edges) below.get(upper)?.push(lower);
  const hasUpper = new Set(edges.map(({ lower }) => lower));

  const bands: string[][] = [];
  const placed = new Set<string>();
  const descend = (roots: string[]): void => {
    for (let band = roots, depth = 0; band.length > 0; depth++) {
      for (const id of band) {
        placed.add(id);
        (bands[depth] ??= []).push(id);
      }
      band = [...new Set(band.flatMap((id) => below.get(id) ?? []))].filter(
        (id) => !placed.has(id),
      );
    }
  };
  descend(nodes.filter((id) => !hasUpper.has(id)));
  // A cycle has no top.
  for (const id of nodes) if (!placed.has(id)) descend([id]);
  return bands;
}
