import { kindById } from '../../clients/formats';
import { isError } from '../../document/problem';
import type { Path } from '../../document/value';
import type { Need } from '../../formats/items/need';
import type { KindId, Part, ReferenceType } from '../../kinds/kind';
import { AgentNames } from '../../language/agent-names';
import type { Link } from '../../language/links';
import { isBuiltInAgent } from '../../language/set-up/need-findings';
import type { RoleSummary } from '../../language/summary';

export type EdgeType = ReferenceType | Need['type'] | 'mentions';

export interface FileLine {
  file: string;
  line: number;
}

/** How a node or an edge differs, when two states of a workspace are compared. */
export type Difference = 'added' | 'removed' | 'changed' | 'widened';

export interface GraphNode {
  id: string;
  name: string;
  /** `missing` for a role that is named but does not exist, and `unknown` for what cannot be read. */
  kind: KindId;
  role?: RoleSummary;
  /** For a sprite or chain that is written out in a council: where. */
  within?: { id: string; path: Path };
  errors: number;
  warnings: number;
  inCycle: boolean;
  difference?: Difference;
}

/** It points from the role that declares the reference: from a child to its parent. */
export interface GraphEdge {
  id: string;
  from: string;
  to: string;
  type: EdgeType;
  override: boolean;
  inCycle: boolean;
  /** Where it is declared: in `from`, or in the council that `from` is written in. */
  path: Path;
  /** The part of that field that says it. */
  excerpt?: string;
  /** Lines move at each keystroke, so it is worked out only for those who ask. */
  place?: FileLine;
  label?: string;
  difference?: Difference;
}

export interface RoleGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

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

/** The node with its role's present problems. One that is drawn as part of a comparison stays. */
export function refreshed(node: GraphNode, role: RoleSummary | undefined): GraphNode {
  if (!role || role === node.role || node.difference) return node;
  return { ...nodeOf(role), inCycle: node.inCycle };
}

type DrawnReference = Omit<Link, 'type'> & { type: EdgeType; excerpt?: string };

function referencesIn(role: RoleSummary, names: AgentNames): DrawnReference[] {
  const { links, calls } = role;
  const followed = calls.map((call) => ({ ...call, to: names.idOf(call.target, role) }));
  const named = followed.filter(({ to, target }) => to ?? !isBuiltInAgent(target, role.client));
  return [...links, ...named, ...role.dependencies];
}

const CALM = { errors: 0, warnings: 0, inCycle: false };

function partId(id: string, { path }: Part): string {
  return `${id}/${path.join('/')}`;
}

/** The node that a link points at. */
export function nodeIdOf({ to, toPart, target }: Link): string {
  if (to === undefined) return `missing:${target}`;
  return toPart ? partId(to, toPart) : to;
}

function partNode(id: string, part: Part): GraphNode {
  const { kind, name, path } = part;
  return { id: partId(id, part), name, kind, within: { id, path }, ...CALM };
}

export function buildGraph(roles: readonly RoleSummary[]): RoleGraph {
  // A roster refers to nothing, and a generated file is drawn as its source.
  const used = new Set(roles.flatMap(({ dependencies }) => dependencies.map(({ to }) => to)));
  const shown = roles.filter(
    ({ id, kind, item, generated }) =>
      !generated && !kindById(kind)?.holdsRoster && (item !== 'file' || used.has(id)),
  );
  const sources = new Map(
    roles.flatMap(({ id, generated }) => (generated?.source ? [[id, generated.source]] : [])),
  );
  const nodes = new Map(shown.map((role) => [role.id, nodeOf(role)]));
  const names = new AgentNames(shown.filter(({ item }) => item === 'agent'));
  const edges = new Map<string, GraphEdge>();

  const endOf = ({ to = '', toPart, target }: DrawnReference): GraphNode => {
    if (toPart && nodes.has(to)) return partNode(to, toPart);
    return (
      nodes.get(sources.get(to) ?? to) ?? {
        id: `missing:${target}`,
        name: target,
        kind: 'missing',
        ...CALM,
      }
    );
  };
  for (const role of shown) {
    for (const reference of referencesIn(role, names)) {
      const { type, fault, override = false, path, excerpt, fromPart } = reference;
      // A council's chain that has a document of its own is drawn from that.
      if (fromPart && !nodes.has(partId(role.id, fromPart))) continue;
      const [end, inCycle] = [endOf(reference), fault === 'cycle'];
      nodes.set(end.id, inCycle ? { ...end, inCycle } : end);
      const ends = { from: fromPart ? partId(role.id, fromPart) : role.id, to: end.id };
      const id = edgeId(ends.from, type, ends.to);
      // A sprite that does several steps of a chain has one edge, which names them all.
      const known = edges.get(id);
      const label =
        known?.label === undefined ? reference.label : `${known.label}, ${reference.label ?? ''}`;
      edges.set(id, { id, ...ends, type, override, inCycle, path, excerpt, ...known, label });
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
  uses: 'uses',
  imports: 'imports',
  mentions: 'mentions',
  member: 'member',
  runs: 'runs',
  step: 'step',
  gate: 'gate',
};

type Typed = Pick<GraphEdge, 'type' | 'override' | 'label'>;

export function edgeLabel({ type, override, label }: Typed): string {
  return label ?? (override ? 'overrides' : EDGE_LABELS[type]);
}

const VERBS: Partial<Record<EdgeType, string>> = {
  collaborates: 'collaborates with',
  handoff: 'hands off to',
  delegates: 'delegates to',
  member: 'has the member',
  step: 'has a step by',
  gate: 'is gated by',
};

/** The words between two roles' names, as in "collaborates with". */
export function edgeVerb({ type, override, label }: Typed): string {
  if (type === 'step' && label !== undefined) return `has step ${label} by`;
  return VERBS[type] ?? edgeLabel({ type, override });
}
