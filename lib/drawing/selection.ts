import { groupBy } from '@/lib/core/document/grouping';
import { bundleAt, type MapEdge } from './contents';
import { boundsOf, segmentsOf } from './geometry';
import { labelOf, spotFor } from './labels';
import {
  boundsOfScene,
  obstaclesIn,
  withRouted,
  type PlacedCard,
  type PlacedEdge,
  type Scene,
  type Standing,
} from './scene';
import { styleIdOf } from './svg/edge-styles';

/** Beyond this, the list beside the map says more than further lines would. */
const MOST_ADDED_EDGES = 40;

export function standingsAround(edges: readonly MapEdge[], id: string): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  for (const { from, to } of edges) {
    const [other, standing]: [string, Standing] = from === id ? [to, 'uses'] : [from, 'usedBy'];
    standings.set(other, (standings.get(other) ?? standing) === standing ? standing : 'both');
  }
  return standings.set(id, 'selected');
}

/** Gives a label to each edge that should have one, where there is room for it. */
function labelled(scene: Scene, selected: string | undefined): PlacedEdge[] {
  const taken = obstaclesIn(scene);
  const named = new Set<string>();
  const lit = scene.edges.filter(({ edge }) => edge.from === selected || edge.to === selected);
  return scene.edges.map((placed) => {
    const { edge, points } = placed;
    const isOwn = edge.from === selected || edge.to === selected;
    if (!isOwn && edge.label === undefined && !edge.difference) return placed;
    const text = labelOf(edge);
    // Edges that look alike have one label between them.
    const key =
      isOwn && !edge.isMerged && !edge.difference ? `${edge.from === selected} ${text}` : edge.id;
    if (named.has(key)) return placed;
    // From the end that the edge has to itself, so that it is clear which edge is meant.
    const way = edge.bundle.startsWith('from') ? points.toReversed() : points;
    // On a lit line of another type, it would seem to name that.
    const others = lit.filter((other) => styleIdOf(other.edge) !== styleIdOf(edge));
    const lines = others.flatMap((other) => segmentsOf(other.points).map(boundsOf));
    const box = spotFor(text, way, [...taken, ...lines]);
    if (box) {
      taken.push(box);
      named.add(key);
    }
    return { ...placed, label: box && { text, box } };
  });
}

/**
 * The scene with one card selected, or none: all its edges are drawn and labelled, and what it has
 * nothing to do with is dim. `related` has the items that it uses or is used by, in all; without it, no card is dim.
 */
export function withSelection(
  scene: Scene,
  spare: readonly MapEdge[],
  selected?: string,
  related?: ReadonlySet<string>,
): Scene {
  if (selected === undefined || !scene.boxes.has(selected))
    return { ...scene, edges: labelled(scene, undefined) };

  const isOwn = ({ from, to }: MapEdge): boolean => from === selected || to === selected;
  const added = spare
    .filter(isOwn)
    .slice(0, MOST_ADDED_EDGES)
    .map((edge) => ({ ...edge, bundle: bundleAt(edge, edge.from === selected ? 'from' : 'to') }));
  const routed = withRouted(scene, added);
  const own = [...scene.edges.map(({ edge }) => edge), ...spare].filter(isOwn);
  const standings = standingsAround(own, selected);
  const addedAt = groupBy(
    added.flatMap(({ from, to }) => [from, to]),
    (id) => id,
  );

  const cards = scene.cards.map((placed): PlacedCard => {
    const { id, group } = placed.card;
    const standing = standings.get(id);
    const isRelated = (group?.members ?? [{ id }]).some(
      (member) => related?.has(member.id) ?? true,
    );
    const undrawn = placed.undrawn - (addedAt.get(id)?.length ?? 0);
    return { ...placed, standing, isDim: !standing && !isRelated, undrawn };
  });
  const edges = labelled(routed, selected)
    .map((placed): PlacedEdge => {
      const { edge } = placed;
      const isMarked = edge.inCycle || edge.difference !== undefined;
      return { ...placed, emphasis: isOwn(edge) ? 'lit' : isMarked ? undefined : 'dim' };
    })
    .sort((a, b) => Number(isOwn(a.edge)) - Number(isOwn(b.edge)));
  return { ...routed, cards, edges, bounds: boundsOfScene({ boxes: scene.boxes, edges }) };
}
