import { groupBy } from '@/lib/core/document/grouping';
import type { Card } from './cards';
import { frameTitleWidth, type Contents, type MapEdge } from './contents';
import { boundsOf, boxAround, crosses, grown, intersects, type Box, type Point } from './geometry';
import type { Group } from './group-tree';
import type { Layout } from './layout/blocks';
import { FRAME } from './layout/layout';
import { Router } from './layout/router';

export type Standing = 'selected' | 'uses' | 'usedBy' | 'both';

export interface PlacedCard {
  card: Card;
  box: Box;
  /** How it stands to the selected card, if it is that or a direct neighbour. */
  standing?: Standing;
  isDim?: boolean;
  /** How many of its edges are not drawn. */
  undrawn: number;
}

export interface PlacedEdge {
  edge: MapEdge;
  points: Point[];
  emphasis?: 'lit' | 'dim';
  label?: { text: string; box: Box };
}

export interface PlacedFrame {
  group: Group;
  box: Box;
}

/** A map with a place for everything. The screen, the minimap and saved pictures all draw it. */
export interface Scene {
  cards: PlacedCard[];
  edges: PlacedEdge[];
  frames: PlacedFrame[];
  /** Of cards and frames. */
  boxes: ReadonlyMap<string, Box>;
  bounds: Box;
}

/** A card's tags stand out over its top. */
function withTags({ x, y, width, height }: Box): Box {
  return { x, y: y - 7, width, height: height + 7 };
}

export function obstaclesIn({ cards, frames }: Pick<Scene, 'cards' | 'frames'>): Box[] {
  const titles = frames.map(({ group, box }) => ({
    ...box,
    width: frameTitleWidth(group) - FRAME.side,
    height: FRAME.titleHeight,
  }));
  return [...cards.map(({ box }) => withTags(box)), ...titles];
}

/** Adds edges to those that have a route, each led round the cards. */
export function withRouted(scene: Scene, edges: readonly MapEdge[]): Scene {
  if (edges.length === 0) return scene;
  const router = new Router(
    obstaclesIn(scene),
    scene.frames.map(({ box }) => box),
  );
  for (const { edge, points } of scene.edges) router.occupy(points, edge.bundle);
  const routed = edges.flatMap((edge) => {
    const [from, to] = [scene.boxes.get(edge.from), scene.boxes.get(edge.to)];
    return from && to ? { edge, points: router.route(from, to, edge.bundle) } : [];
  });
  return { ...scene, edges: [...scene.edges, ...routed] };
}

const ROOM = { across: 40, down: 24 };

/** The nearest place above or below in which a box leaves room for edges to pass. */
function freed(box: Box, others: readonly Box[]): Box {
  for (let step = 0; ; step++) {
    const y = box.y + Math.ceil(step / 2) * 8 * (step % 2 === 0 ? 1 : -1);
    const needed = {
      x: box.x - ROOM.across,
      y: y - ROOM.down,
      width: box.width + 2 * ROOM.across,
      height: box.height + 2 * ROOM.down,
    };
    if (!others.some((other) => intersects(other, needed))) return { ...box, y };
  }
}

export function boundsOfScene({ boxes, edges }: Pick<Scene, 'boxes' | 'edges'>): Box {
  return boundsOf([
    ...Array.from(boxes.values(), withTags),
    ...edges.flatMap(({ points }) => points),
  ]);
}

/** `moved` has the centres of the cards that the user has dragged. */
export function buildScene(
  { cards, frames, edges, spare }: Contents,
  layout: Layout,
  moved: ReadonlyMap<string, Point> = new Map(),
): Scene {
  const boxes = new Map(layout.boxes);
  const placedFrames = frames.flatMap((group) => {
    const box = boxes.get(group.id);
    return box ? { group, box } : [];
  });
  const fixed = obstaclesIn({ cards: [], frames: placedFrames }).concat(
    cards.flatMap(({ id }) => (moved.has(id) ? [] : (boxes.get(id) ?? []))),
  );
  const movedBoxes: Box[] = [];
  for (const card of cards) {
    const centre = moved.get(card.id);
    if (!centre) continue;
    const box = freed(boxAround(centre, card), [...fixed, ...movedBoxes]);
    movedBoxes.push(box);
    boxes.set(card.id, box);
  }

  const spareAt = groupBy(
    spare.flatMap(({ from, to }) => [from, to]),
    (id) => id,
  );
  const placed = cards.flatMap((card) => {
    const box = boxes.get(card.id);
    return box ? { card, box, undrawn: spareAt.get(card.id)?.length ?? 0 } : [];
  });
  const kept: PlacedEdge[] = [];
  const unrouted: MapEdge[] = [];
  for (const edge of edges) {
    const points = layout.routes.get(edge.id);
    const holds =
      points &&
      !moved.has(edge.from) &&
      !moved.has(edge.to) &&
      !movedBoxes.some((box) => crosses(points, grown(box, 4)));
    if (holds) kept.push({ edge, points });
    else unrouted.push(edge);
  }
  const scene = withRouted(
    { cards: placed, edges: kept, frames: placedFrames, boxes, bounds: boundsOf([]) },
    unrouted,
  );
  return { ...scene, bounds: boundsOfScene(scene) };
}
