import { clientById } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import type { GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { subgraph } from '@/lib/core/review/graph/walks';
import { clustersOf } from './clusters';
import { groupOf, type Grouping } from './grouping';

export interface Group {
  id: string;
  title: string;
  /** Every item in it, also those of its own groups. */
  members: GraphNode[];
  children: (Group | GraphNode)[];
}

export function isGroup(child: Group | GraphNode): child is Group {
  return 'children' in child;
}

const LIMITS = {
  /** More than this do not fit on a screen at a readable size. */
  ungrouped: 32,
  /** Layout takes many seconds for more, so these are grouped whatever the user chose. */
  laidOut: 400,
  inOneGroup: 60,
  smallestCluster: 4,
};

function group(parent: string, key: string, title: string, members: GraphNode[]): Group {
  return { id: `${parent}\n${key}`, title, members, children: members };
}

/** Its plugin, where most of it is in one. Otherwise its busiest item. */
function titlesOf(members: readonly GraphNode[]): string[] {
  const { name = '', role } = members[0] ?? {};
  const sharing = members.filter((member) => member.role?.plugin === role?.plugin);
  const plugin = sharing.length > members.length / 2 ? role?.plugin : undefined;
  const source = clientById(role?.client)?.label ?? role?.file;
  return [
    ...(plugin === undefined ? [] : [plugin]),
    `Around ${name}`,
    `Around ${name} (${source})`,
  ];
}

/** Small clusters share a group, since a box for each pair would save no room. */
function byCluster(parent: string, { nodes, edges }: RoleGraph): Group[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const clusters = clustersOf([...byId.keys()], edges).map((ids) =>
    ids.flatMap((id) => byId.get(id) ?? []),
  );
  const large = clusters.filter(({ length }) => length >= LIMITS.smallestCluster);
  const claims = groupBy(large.flatMap(titlesOf), (title) => title);
  const groups = large.map((members) => {
    const titles = titlesOf(members);
    const title = titles.find((one) => claims.get(one)?.length === 1) ?? titles.at(-1) ?? '';
    return group(parent, members[0]?.id ?? '', title, members);
  });
  const shared: GraphNode[][] = [];
  for (const members of clusters.slice(large.length)) {
    const last = shared.at(-1);
    if (last && last.length + members.length <= LIMITS.inOneGroup) last.push(...members);
    else shared.push(members);
  }
  const titleOf = (index: number): string =>
    shared.length > 1 ? `Small clusters ${index + 1}` : 'Small clusters';
  return [
    ...groups,
    ...shared.map((members, index) => group(parent, `small ${index}`, titleOf(index), members)),
  ];
}

function byTitle(parent: string, nodes: readonly GraphNode[], grouping: Grouping): Group[] {
  return [...groupBy(nodes, (node) => groupOf(node, grouping))]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([title, members]) => group(parent, title, title, members));
}

/** A large group has groups of its own: clusters, or for one hub's many spokes, runs of names. */
function divided(whole: Group, graph: RoleGraph): Group {
  const { id, members } = whole;
  if (members.length <= LIMITS.inOneGroup) return whole;
  const own = subgraph(graph, new Set(members.map((member) => member.id)));
  const clusters = byCluster(id, own);
  if (clusters.length > 1) return { ...whole, children: clusters.map((one) => divided(one, own)) };

  const sorted = members.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const children: Group[] = [];
  for (let start = 0; start < sorted.length; start += LIMITS.inOneGroup) {
    const run = sorted.slice(start, start + LIMITS.inOneGroup);
    children.push(group(id, String(start), `${run[0]?.name} to ${run.at(-1)?.name}`, run));
  }
  return { ...whole, children };
}

export function groupingFor({ nodes }: RoleGraph, chosen: Grouping): Grouping {
  if (chosen === 'none' && nodes.length > LIMITS.laidOut) return 'cluster';
  if (chosen !== 'auto') return chosen;
  return nodes.length > LIMITS.ungrouped ? 'cluster' : 'none';
}

/** The graph's nodes, in groups where the grouping has any. */
export function groupTree(graph: RoleGraph, grouping: Grouping): Group {
  const root = group('', grouping, '', graph.nodes);
  if (grouping === 'none' || graph.nodes.length === 0) return root;
  const groups =
    grouping === 'cluster' ? byCluster(root.id, graph) : byTitle(root.id, graph.nodes, grouping);
  const children = groups.map((one) => divided(one, graph));
  // One group for everything would be a click for nothing.
  const [only] = children;
  return { ...root, children: only && children.length === 1 ? only.children : children };
}

export function groupsIn({ children }: Group): Group[] {
  return children.filter(isGroup).flatMap((child) => [child, ...groupsIn(child)]);
}

/** The ids of the groups that must be expanded for an item to be seen. */
export function groupsAround(root: Group, id: string): string[] {
  const holding = groupsIn(root).filter(({ members }) => members.some((node) => node.id === id));
  return holding.map((one) => one.id);
}
