import { groupBy } from '@/lib/core/document/grouping';
import type { GraphEdge, GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { groupCard, itemCard, nameWithin, type Card } from './cards';
import { isGroup, type Group } from './group-tree';
import type { Container } from './layout/blocks';
import { styleIdOf } from './svg/edge-styles';
import { monoWidth, printable, smallWidth } from './text';
import { clearEdges, type Weighted } from './thin-edges';

/** An edge between two cards. With a collapsed group at an end, it stands for several references. */
export interface MapEdge extends GraphEdge {
  amount: number;
  isMerged: boolean;
  /** Edges with the same value may run along one line: they look alike, and have an end in common. */
  bundle: string;
}

/** What a map holds, before anything has a place. */
export interface Contents {
  cards: Card[];
  /** The expanded groups, outer ones first. */
  frames: Group[];
  edges: MapEdge[];
  /** Left out to keep the picture clear, until a card at their end is selected. */
  spare: MapEdge[];
  blocks: Container;
}

const TITLE_ROOM = 64;
/** So few groups have room to name some of their members. */
const MOST_PREVIEWED = 12;
/** Where not all edges can be drawn, a declared reference counts as this many mentions. */
const DECLARED_WEIGHT = 3;

export function frameTitleWidth({ title, members }: Group): number {
  return monoWidth(printable(title)) + smallWidth(String(members.length)) + TITLE_ROOM;
}

export function bundleAt(edge: GraphEdge, end: 'from' | 'to'): string {
  return `${end} ${styleIdOf(edge)} ${edge.difference} ${edge.label} ${edge[end]}`;
}

/** Each edge shares a line at its busier end only, so that no two lines suggest an edge that is not there. */
export function bundled(edges: readonly Omit<MapEdge, 'bundle'>[]): MapEdge[] {
  const endsOf = (edge: GraphEdge): [string, string] => [
    bundleAt(edge, 'from'),
    bundleAt(edge, 'to'),
  ];
  const users = groupBy(edges.flatMap(endsOf), (end) => end);
  return edges.map((edge) => {
    const [from, to] = endsOf(edge);
    const isFanIn = (users.get(to)?.length ?? 0) > (users.get(from)?.length ?? 0);
    return { ...edge, bundle: isFanIn ? to : from };
  });
}

/** The edges between cards. `cardOf` gives the card that stands for an item. */
function lifted(edges: readonly GraphEdge[], cardOf: (id: string) => string): MapEdge[] {
  const merged = new Map<string, Omit<MapEdge, 'bundle'>>();
  for (const edge of edges) {
    const [from, to] = [cardOf(edge.from), cardOf(edge.to)];
    const isMerged = from !== edge.from || to !== edge.to;
    if (isMerged && from === to) continue;
    const id = isMerged ? JSON.stringify([from, to]) : edge.id;
    const known = merged.get(id);
    // It looks like its first declared reference.
    const model = known && known.type !== 'mentions' ? known : edge;
    const own = isMerged
      ? { label: undefined, difference: known?.difference ?? edge.difference }
      : {};
    merged.set(id, { ...model, ...own, id, from, to, isMerged, amount: (known?.amount ?? 0) + 1 });
  }
  return bundled([...merged.values()]);
}

interface Between extends Weighted {
  edge: MapEdge;
  container: Container;
}

/** An edge as one between two children of the innermost frame that holds both its ends. */
function between(edge: MapEdge, ways: ReadonlyMap<string, Container[]>): Between[] {
  const [first = [], second = []] = [ways.get(edge.from), ways.get(edge.to)];
  const depth = first.findLastIndex((container, index) => container === second[index]);
  const container = first[depth];
  const [from, to] = [first[depth + 1]?.id ?? edge.from, second[depth + 1]?.id ?? edge.to];
  const isDeclared = edge.type !== 'mentions';
  const isFirm = isDeclared && !edge.isMerged;
  const amount = edge.amount * (isDeclared ? DECLARED_WEIGHT : 1);
  return container ? [{ edge, container, from, to, amount, isFirm }] : [];
}

export function contentsOf(
  root: Group,
  edges: readonly GraphEdge[],
  isExpanded: (id: string) => boolean,
): Contents {
  const cards: Card[] = [];
  const frames: Group[] = [];
  const cardIds = new Map<string, string>();
  /** For each card, the containers from the outermost to its own. */
  const ways = new Map<string, Container[]>();

  const visit = (group: Group, outer: Container[]): Container => {
    const titleWidth = group === root ? undefined : frameTitleWidth(group);
    const container: Container = { id: group.id, titleWidth, blocks: [], edges: [] };
    const way = [...outer, container];
    for (const child of group.children) {
      if (isGroup(child) && isExpanded(child.id)) {
        frames.push(child);
        container.blocks.push(visit(child, way));
        continue;
      }
      const card = isGroup(child)
        ? groupCard(child, group.children.length <= MOST_PREVIEWED)
        : itemCard(child, nameWithin(group, child));
      for (const { id } of card.group?.members ?? [card]) cardIds.set(id, card.id);
      cards.push(card);
      ways.set(card.id, way);
      container.blocks.push({ id: card.id, width: card.width, height: card.height });
    }
    return container;
  };
  const blocks = visit(root, []);

  const all = lifted(edges, (id) => cardIds.get(id) ?? id).flatMap((edge) => between(edge, ways));
  const clear = clearEdges(all);
  const isDrawn = (one: Between): boolean =>
    clear.has(one) || one.edge.inCycle || one.edge.difference !== undefined;
  const drawn = all.filter(isDrawn);
  for (const { edge, container, from, to } of drawn) {
    const { id, bundle, label } = edge;
    const isDirect = from === edge.from && to === edge.to;
    if (from !== to) container.edges.push({ id, from, to, bundle, isDirect, label });
  }
  const spare = all.filter((one) => !isDrawn(one)).map(({ edge }) => edge);
  return { cards, frames, edges: drawn.map(({ edge }) => edge), spare, blocks };
}

/** The part of a graph that has edges, and the items that have none. */
export function splitUnconnected(graph: RoleGraph): {
  connected: RoleGraph;
  unconnected: GraphNode[];
} {
  const ends = new Set(graph.edges.flatMap(({ from, to }) => [from, to]));
  return {
    connected: { ...graph, nodes: graph.nodes.filter(({ id }) => ends.has(id)) },
    unconnected: graph.nodes
      .filter(({ id }) => !ends.has(id))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}
