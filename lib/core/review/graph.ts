import { isError } from '../document/problem';
import type { Path } from '../document/value';
import type { KindId, RelationType } from '../kinds/kind';
import type { RoleSummary } from '../language/summary';

export interface GraphNode {
  id: string;
  name: string;
  /** `missing` for a role that is named but does not exist. */
  kind: KindId | 'missing' | 'unknown';
  errors: number;
  warnings: number;
  inCycle: boolean;
  stale: boolean;
}

/** It points from the role that declares the tie: from a child to its parent. */
export interface GraphEdge {
  id: string;
  from: string;
  to: string;
  type: RelationType;
  override: boolean;
  inCycle: boolean;
  /** Where `from` declares it. */
  path: Path;
}

export interface RoleGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export function buildGraph(roles: readonly RoleSummary[]): RoleGraph {
  const nodes = new Map<string, GraphNode>();
  for (const { id, name, kind, problems, stale } of roles) {
    const errors = problems.filter(isError).length;
    const warnings = problems.filter(({ severity }) => severity === 'warning').length;
    nodes.set(id, { id, name, kind: kind ?? 'unknown', errors, warnings, inCycle: false, stale });
  }

  const edges = new Map<string, GraphEdge>();
  for (const role of roles) {
    for (const { type, target, to: found, fault, override = false, path } of role.links) {
      const to = found !== undefined && nodes.has(found) ? found : `missing:${target}`;
      if (!nodes.has(to)) {
        const calm = { errors: 0, warnings: 0, inCycle: false, stale: false };
        nodes.set(to, { id: to, name: target, kind: 'missing', ...calm });
      }
      const inCycle = fault === 'cycle';
      for (const end of [nodes.get(role.id), nodes.get(to)]) if (end && inCycle) end.inCycle = true;
      const id = JSON.stringify([role.id, type, to]);
      if (!edges.has(id)) edges.set(id, { id, from: role.id, to, type, override, inCycle, path });
    }
  }
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}
