import type { ELK, ElkExtendedEdge, ElkNode, ElkPort, LayoutOptions } from 'elkjs/lib/elk-api';
import { groupBy } from '@/lib/core/document/grouping';
import type { Size } from '../geometry';
import { labelSize } from '../labels';
import {
  emptyLayout,
  extentOf,
  WIDTH_PER_HEIGHT,
  type Block,
  type BlockEdge,
  type Layout,
} from './blocks';

const OPTIONS: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.direction': 'RIGHT',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '8',
  'elk.layered.spacing.nodeNodeBetweenLayers': '64',
  'elk.layered.spacing.edgeNodeBetweenLayers': '22',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '9',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
};

/** Up to this, a layout fits on a screen. */
const SMALL_EXTENT = 850;

/** A place for each block, such that as many edges as is easily found lead to a later one. */
function ranksOf(blocks: readonly Block[], edges: readonly BlockEdge[]): Map<string, number> {
  const [leaving, arriving] = [groupBy(edges, ({ from }) => from), groupBy(edges, ({ to }) => to)];
  const surplus = ({ id }: Block): number =>
    arriving.has(id)
      ? (leaving.get(id)?.length ?? 0) - (arriving.get(id)?.length ?? 0)
      : edges.length;
  const ranks = new Map<string, number>();
  let next = blocks.length;
  const visit = (id: string): void => {
    if (ranks.has(id)) return;
    ranks.set(id, 0);
    for (const { to } of leaving.get(id) ?? []) visit(to);
    ranks.set(id, next--);
  };
  for (const { id } of blocks.toSorted((a, b) => surplus(b) - surplus(a))) visit(id);
  return ranks;
}

/** Ids become numbers, since they are users' text. Edges that close a cycle are turned round. */
function elkGraph(
  blocks: readonly Block[],
  edges: readonly BlockEdge[],
  isTurned: (edge: BlockEdge) => boolean,
): ElkNode {
  const ports = new Map(blocks.map(({ id }) => [id, new Map<string, ElkPort>()]));
  let portCount = 0;
  const portOf = (id: string, side: 'EAST' | 'WEST', bundle: string): string => {
    const [own, key] = [ports.get(id), `${side} ${bundle}`];
    const port = own?.get(key) ?? {
      id: `p${portCount++}`,
      layoutOptions: { 'elk.port.side': side },
    };
    own?.set(key, port);
    return port.id;
  };
  const lines = edges.map((edge, index): ElkExtendedEdge => {
    const [left, right] = isTurned(edge) ? [edge.to, edge.from] : [edge.from, edge.to];
    const bundle = `${isTurned(edge)} ${edge.bundle}`;
    const { label } = edge;
    return {
      id: `e${index}`,
      sources: [portOf(left, 'EAST', bundle)],
      targets: [portOf(right, 'WEST', bundle)],
      labels:
        label === undefined
          ? []
          : [
              {
                text: 'label',
                ...labelSize(label),
                layoutOptions: { 'elk.edgeLabels.inline': 'true' },
              },
            ],
    };
  });
  const children = blocks.map(({ id, width, height }, index) => ({
    id: `n${index}`,
    width,
    height,
    ports: [...(ports.get(id)?.values() ?? [])],
    layoutOptions: { 'elk.portConstraints': 'FIXED_SIDE' },
  }));
  return { id: 'root', children, edges: lines };
}

const LONGEST_SHAPE = 2.9;

/** The lower, the better it suits a screen. A long strip counts as larger than it is. */
function costOf(size: Size): number {
  const shape = Math.max(size.width / size.height, size.height / size.width);
  return Math.max(extentOf(size), SMALL_EXTENT) * (shape > LONGEST_SHAPE ? 1.3 : 1);
}

/** Options that make a tall layout wider, or a wide one taller, the mildest first. */
function reshapings({ width, height }: Size, blocks: number): LayoutOptions[] {
  const wrapped = {
    'elk.layered.wrapping.strategy': 'MULTI_EDGE',
    'elk.layered.wrapping.additionalEdgeSpacing': '12',
    'elk.aspectRatio': String(WIDTH_PER_HEIGHT),
  };
  if (width > LONGEST_SHAPE * height)
    return [{ 'elk.spacing.nodeNode': '44' }, { 'elk.spacing.nodeNode': '80' }, wrapped];
  if (height < width) return [];
  return [2.5, 4].map((share) => ({
    'elk.layered.layering.strategy': 'COFFMAN_GRAHAM',
    'elk.layered.layering.coffmanGraham.layerBound': String(Math.ceil(Math.sqrt(blocks * share))),
  }));
}

/** Connected blocks in layers from left to right, with a route for each direct edge. */
export async function inLayers(
  elk: ELK,
  blocks: readonly Block[],
  edges: readonly BlockEdge[],
  isAlone: boolean,
): Promise<Layout> {
  const ranks = ranksOf(blocks, edges);
  const isTurned = ({ from, to }: BlockEdge): boolean =>
    (ranks.get(from) ?? 0) > (ranks.get(to) ?? 0);

  const layOutWith = async (options: LayoutOptions): Promise<Layout> => {
    const graph = {
      ...elkGraph(blocks, edges, isTurned),
      layoutOptions: { ...OPTIONS, ...options },
    };
    const done: ElkNode = await elk.layout(graph);
    const layout = { ...emptyLayout(), width: done.width ?? 0, height: done.height ?? 0 };
    blocks.forEach(({ id, width, height }, index) => {
      const { x = 0, y = 0 } = done.children?.[index] ?? {};
      layout.boxes.set(id, { x, y, width, height });
    });
    edges.forEach((edge, index) => {
      const section = done.edges?.[index]?.sections?.[0];
      if (!section || !edge.isDirect) return;
      const points = [section.startPoint, ...(section.bendPoints ?? []), section.endPoint];
      layout.routes.set(edge.id, isTurned(edge) ? points.reverse() : points);
    });
    return layout;
  };

  let best = await layOutWith({});
  // Beside other parts, a small one may have any shape.
  const mayStay = extentOf(best) <= SMALL_EXTENT && (!isAlone || blocks.length < 4);
  for (const options of mayStay ? [] : reshapings(best, blocks.length)) {
    const tried = await layOutWith(options);
    if (costOf(tried) < 0.9 * costOf(best)) best = tried;
  }
  return best;
}
