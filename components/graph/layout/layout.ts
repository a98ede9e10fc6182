import type { Direction, Family, Layout, LayoutEdge } from './geometry';
import { inLayers } from './layers';
import { framed, pack } from './pack';
import { bandsOf, inBands } from './rows';
import { trunks } from './trunks';

// Dagre takes seconds beyond these sizes, and draws a long band as one unreadable line.
const DAGRE_LIMITS = { familyNodesAndEdges: 300, allEdges: 1500, band: 12 };

export interface LayoutInput {
  /** A group without a title gets no frame. */
  groups: { title?: string; nodes: string[] }[];
  edges: LayoutEdge[];
  direction: Direction;
}

/** The connected parts of each group. Edges between groups take no part in the layout. */
function splitFamilies({ groups, edges }: LayoutInput): Family[][] {
  const groupOf = new Map(groups.flatMap((group) => group.nodes.map((id) => [id, group] as const)));
  const touching = new Map([...groupOf.keys()].map((id): [string, LayoutEdge[]] => [id, []]));
  for (const edge of edges.filter(({ upper, lower }) => groupOf.get(upper) === groupOf.get(lower)))
    for (const end of [edge.upper, edge.lower]) touching.get(end)?.push(edge);

  const places = new Map(edges.map((edge, index) => [edge, index]));
  const placed = new Set<string>();
  const familyOf = (start: string): Family[] => {
    if (placed.has(start)) return [];
    const members = new Set([start]);
    const ties = new Set<LayoutEdge>();
    for (const id of members) {
      placed.add(id);
      for (const edge of touching.get(id) ?? []) {
        ties.add(edge);
        members.add(edge.upper).add(edge.lower);
      }
    }
    return [
      {
        nodes: [...members],
        edges: [...ties].sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0)),
      },
    ];
  };
  return groups.map(({ nodes }) => nodes.flatMap(familyOf));
}

function layOutFamily(family: Family, { direction, edges }: LayoutInput): Layout {
  const bands = bandsOf(family);
  const suitsDagre =
    edges.length <= DAGRE_LIMITS.allEdges &&
    family.nodes.length + family.edges.length <= DAGRE_LIMITS.familyNodesAndEdges &&
    bands.every(({ length }) => length <= DAGRE_LIMITS.band * (direction === 'down' ? 1 : 2));
  const wrapped = (): Layout => {
    const layout = inBands(bands, direction);
    return { ...layout, routes: trunks(bands, family.edges, layout.centres, direction) };
  };
  try {
    return suitsDagre ? inLayers(family, direction) : wrapped();
  } catch {
    return wrapped();
  }
}

/** Lays out each family of connected roles by itself, and the unconnected ones as a grid. */
export function layOut(input: LayoutInput): Layout {
  const blocks = splitFamilies(input).map((families, index) => {
    const loners = families.filter(({ nodes }) => nodes.length === 1).flatMap(({ nodes }) => nodes);
    const connected = families
      .filter(({ nodes }) => nodes.length > 1)
      .sort((a, b) => b.nodes.length - a.nodes.length)
      .map((family) => layOutFamily(family, input));
    const block = pack(loners.length > 0 ? [...connected, inBands([loners], 'down')] : connected);
    const title = input.groups[index]?.title;
    return title === undefined ? block : framed(block, title);
  });
  return pack(blocks);
}
