import { isError } from '../../document/problem';
import type { Path } from '../../document/value';
import type { KindId, RelationType } from '../../kinds/kind';
import { AgentNames } from '../../language/agent-names';
import type { Link } from '../../language/links';
import type { CallType } from '../../language/mentions';
import type { RoleSummary } from '../../language/summary';

export type EdgeType = RelationType | CallType | 'mentions';

/** How a node or an edge differs, when two states of a workspace are compared. */
export type Difference = 'added' | 'removed' | 'changed' | 'widened';

export interface GraphNode {
  id: string;
  name: string;
  /** `missing` for a role that is named but does not exist. */
  kind: KindId | 'missing' | 'unknown';
  role?: RoleSummary;
  errors: number;
  warnings: number;
  inCycle: boolean;
  difference?: Difference;
}

/** It points from the role that declares the tie: from a child to its parent. */
export interface GraphEdge {
  id: string;
  from: string;
  to: string;
  type: EdgeType;
  override: boolean;
  inCycle: boolean;
  /** Where `from` declares it. */
  path: Path;
  difference?: Difference;
}

export interface RoleGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

/** Agents that the clients bring along, so that naming one leaves nothing missing. */
const BUILT_IN_AGENT = /^(\*|agent|ask|edit|plan|explore|general-purpose|)$/i;

export function edgeId(from: string, type: EdgeType, to: string): string {
  return JSON.stringify([from, type, to]);
}

// A role that did not change keeps its node, which spares the view a render.
const knownNodes = new WeakMap<RoleSummary, GraphNode>();

function nodeOf(role: RoleSummary): GraphNode {
  const { id, name, kind, problems, links } = role;
  const node = knownNodes.get(role) ?? {
    id,
    name,
    kind: kind ?? 'unknown',
    role,
    errors: problems.filter(isError).length,
    warnings: problems.filter(({ severity }) => severity === 'warning').length,
    inCycle: links.some(({ fault }) => fault === 'cycle'),
  };
  knownNodes.set(role, node);
  return node;
}

type Tie = Omit<Link, 'type'> & { type: EdgeType };

function tiesOf({ links, calls }: RoleSummary, names: AgentNames): Tie[] {
  const followed = calls.map((call) => ({ ...call, to: names.idOf(call.target) }));
  return [...links, ...followed.filter(({ to, target }) => to ?? !BUILT_IN_AGENT.test(target))];
}

export function buildGraph(roles: readonly RoleSummary[]): RoleGraph {
  const nodes = new Map(roles.map((role) => [role.id, nodeOf(role)]));
  const names = new AgentNames(roles);
  const edges = new Map<string, GraphEdge>();

  for (const role of roles) {
    for (const { type, target, to: found, fault, override = false, path } of tiesOf(role, names)) {
      const to = found !== undefined && nodes.has(found) ? found : `missing:${target}`;
      const calm = { errors: 0, warnings: 0, inCycle: false };
      const end = nodes.get(to) ?? { id: to, name: target, kind: 'missing', ...calm };
      const inCycle = fault === 'cycle';
      nodes.set(to, inCycle ? { ...end, inCycle } : end);
      const id = edgeId(role.id, type, to);
      if (!edges.has(id)) edges.set(id, { id, from: role.id, to, type, override, inCycle, path });
    }
  }
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}

const EDGE_LABELS: Record<EdgeType, string> = {
  extends: 'extends',
  requires: 'requires',
  collaborates: 'collaborates',
  supervises: 'supervises',
  reports_to: 'reports to',
  handoff: 'hands off',
  delegates: 'delegates',
  mentions: 'mentions',
};

export function edgeLabel({ type, override }: Pick<GraphEdge, 'type' | 'override'>): string {
  return override ? 'overrides' : EDGE_LABELS[type];
}

const PREPOSITIONS: Partial<Record<EdgeType, string>> = {
  collaborates: ' with',
  handoff: ' to',
  delegates: ' to',
};

/** The words between two roles' names, as in "collaborates with". */
export function edgeVerb(edge: Pick<GraphEdge, 'type' | 'override'>): string {
  return edgeLabel(edge) + (PREPOSITIONS[edge.type] ?? '');
}
