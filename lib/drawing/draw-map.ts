import type { ELK } from 'elkjs/lib/elk-api';
import type { GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { contentsOf, splitUnconnected } from './contents';
import { groupingFor, groupsAround, groupTree } from './group-tree';
import type { Grouping } from './grouping';
import { layOut } from './layout/layout';
import { buildScene, type Scene } from './scene';
import { withSelection } from './selection';

export interface MapOptions {
  grouping?: Grouping;
  /** Groups stay closed, as when the Map opens. */
  collapsed?: boolean;
  selected?: string;
}

/** The Map's drawing, made in one go, for a picture that will not change. */
export async function drawMap(
  elk: ELK,
  graph: RoleGraph,
  { grouping = 'auto', collapsed, selected }: MapOptions = {},
): Promise<{ scene: Scene; unconnected: GraphNode[] }> {
  const { connected, unconnected } =
    selected === undefined ? splitUnconnected(graph) : { connected: graph, unconnected: [] };
  const root = groupTree(connected, groupingFor(connected, grouping));
  const around = selected === undefined ? [] : groupsAround(root, selected);
  const contents = contentsOf(root, connected.edges, (id) => !collapsed || around.includes(id));
  const plain = buildScene(contents, await layOut(elk, contents.blocks));

  return { scene: withSelection(plain, contents.spare, selected), unconnected };
}
