import { groupBy } from '@/lib/core/document/grouping';
import type { RoleGraph } from '@/lib/core/review/graph/build-graph';
import { itemCard } from './cards';
import type { MapEdge } from './contents';
import { boundsOf, boxAround, centreOf, type Box } from './geometry';
import { labelOf, labelSize } from './labels';
import { boundsOfScene, type PlacedCard, type PlacedEdge, type Scene } from './scene';
import { standingsAround } from './selection';
import { styleIdOf } from './svg/edge-styles';

const SPACE = { row: 12, beside: 30, firstLane: 16, lane: 12, stub: 22, line: 17 };

/** One item with its neighbours, as a tree for a narrow pane: its users above, and what it uses below. */
export function neighboursScene({ nodes, edges }: RoleGraph, id: string): Scene {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const own = edges
    .filter(({ from, to }) => (from === id) !== (to === id))
    .map((edge): MapEdge => {
      const way = edge.from === id ? 'from' : 'to';
      return { ...edge, amount: 1, isMerged: false, bundle: `${way} ${styleIdOf(edge)}` };
    })
    .sort((a, b) => Number(a.type === 'mentions') - Number(b.type === 'mentions'));
  const rows = [...groupBy(own, ({ from, to }) => (from === id ? to : from))];
  const isBelow = ([, between]: [string, MapEdge[]]): boolean =>
    between.some(({ from }) => from === id);
  const [above, below] = [rows.filter((row) => !isBelow(row)).reverse(), rows.filter(isBelow)];

  const lanesOf = (side: typeof rows): string[] => [
    ...new Set(side.flatMap(([, between]) => between.map(({ bundle }) => bundle))),
  ];
  const laneRoom =
    SPACE.firstLane + Math.max(lanesOf(above).length, lanesOf(below).length) * SPACE.lane;
  const indent =
    laneRoom + SPACE.stub + Math.max(0, ...own.map((edge) => labelSize(labelOf(edge)).width));

  const cards: PlacedCard[] = [];
  let y = 0;
  const add = (key: string, x: number, lines: number): Box | undefined => {
    const node = byId.get(key);
    if (!node) return undefined;
    const card = itemCard(node);
    const room = Math.max(card.height, lines * SPACE.line);
    const box = { x, y: y + (room - card.height) / 2, width: card.width, height: card.height };
    cards.push({ card, box, undrawn: 0 });
    y += room + SPACE.row;
    return box;
  };
  for (const [key, between] of above) add(key, indent, between.length);
  y += above.length > 0 ? SPACE.beside - SPACE.row : 0;
  const centre = add(id, 0, 0) ?? boundsOf([]);
  y += SPACE.beside - SPACE.row;
  for (const [key, between] of below) add(key, indent, between.length);

  const boxes = new Map(cards.map(({ card, box }) => [card.id, box]));
  const routesOf = (side: typeof rows, centreY: number): PlacedEdge[] => {
    const lanes = lanesOf(side);
    return side.flatMap(([key, between]) =>
      between.map((edge, index) => {
        const box = boxes.get(key) ?? centre;
        const x = SPACE.firstLane + lanes.indexOf(edge.bundle) * SPACE.lane;
        const step = Math.min(SPACE.line, box.height / between.length);
        const level = centreOf(box).y + (index - (between.length - 1) / 2) * step;
        const points = [
          { x, y: centreY },
          { x, y: level },
          { x: indent, y: level },
        ];
        const text = labelOf(edge);
        const spot = boxAround(
          { x: (laneRoom + indent - SPACE.stub / 2) / 2, y: level },
          labelSize(text),
        );
        const label = step < spot.height ? undefined : { text, box: spot };
        return { edge, points: edge.from === id ? points : points.reverse(), label };
      }),
    );
  };
  const placed = [...routesOf(above, centre.y), ...routesOf(below, centre.y + centre.height)];
  const standings = standingsAround(own, id);
  return {
    cards: cards.map((one) => ({ ...one, standing: standings.get(one.card.id) })),
    edges: placed,
    frames: [],
    boxes,
    bounds: boundsOfScene({ boxes, edges: placed }),
  };
}
