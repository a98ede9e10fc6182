import { summarise } from '@/lib/core/language/summary';
import {
  buildGraph,
  edgeId,
  type GraphEdge,
  type GraphNode,
  type RoleGraph,
} from '@/lib/core/review/graph/build-graph';
import type { Bundle, Release } from '@/lib/api-client/registry/answers';
import { pageOf } from '@/lib/api-client/registry/releases';
import type { Catalog } from './catalog';
import type { Resolver } from './resolver';
import type { Dependent } from './references';

/** The list beside the graph has them all. */
const MOST_DEPENDENTS_DRAWN = 8;

const CALM = { errors: 0, warnings: 0, inCycle: false };

export interface Neighbourhood {
  graph: RoleGraph;
  /** The id of the version's own node. */
  centre: string;
  /** The page of each other node that the registry has, by the node's id. */
  pages: Map<string, string>;
}

/** The graph of a version: what a pull brings, the roles that those name, and its dependents. */
export async function neighbourhoodOf(
  catalog: Catalog,
  bundle: Bundle,
  resolver: Resolver,
  dependents: readonly Dependent[],
): Promise<Neighbourhood> {
  const { analysis, document } = resolver.resolve(bundle.roles);
  const drawn = buildGraph(analysis.roles().map((role) => summarise(analysis, role)));
  const centre = document.id;
  const nodes = new Map<string, GraphNode>();
  const edges = new Map(drawn.edges.map((edge): [string, GraphEdge] => [edge.id, edge]));
  const pages = new Map<string, string>();
  const add = (node: GraphNode, release: Release | undefined): void => {
    nodes.set(node.name, node);
    if (release && node.id !== centre) pages.set(node.id, pageOf(release));
  };

  for (const node of drawn.nodes) {
    const pulled = bundle.roles.find(({ name }) => name === node.name);
    const role = pulled ?? (await catalog.latest(node.name));
    add({ ...node, ...CALM, kind: role?.kind ?? node.kind }, role);
  }
  const direct = dependents.flatMap(({ type, ...role }) =>
    type === 'inherits' ? [] : { type, role },
  );
  for (const { type, role } of direct.slice(0, MOST_DEPENDENTS_DRAWN)) {
    const { name, kind } = role;
    const from = nodes.get(name)?.id ?? `dependent:${name}`;
    if (!nodes.has(name)) add({ id: from, name, kind, ...CALM }, role);
    const id = edgeId(from, type, centre);
    if (!edges.has(id))
      edges.set(id, { id, from, to: centre, type, override: false, inCycle: false, path: [] });
  }
  return { graph: { nodes: [...nodes.values()], edges: [...edges.values()] }, centre, pages };
}
