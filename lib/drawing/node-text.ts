import { clientById, kindById } from '@/lib/core/clients/formats';
import { count } from '@/lib/core/document/wording';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { ABILITY_IDS, type Ability, type AbilityId } from '@/lib/core/permissions/access';
import { hasAnyTool } from './grouping';
import { lookOfKind } from './item-kinds';

/** What stands under a node's name. */
export function kindText({ kind, role }: GraphNode): string {
  if (kind === 'missing') return 'Missing';
  if (kind === 'unknown' || role?.stale) return 'Unreadable';
  const client = clientById(role?.client);
  const source = client?.shortLabel ?? client?.label;
  const { one } = lookOfKind(kind);
  if (role?.isRole === false) return source && role.item !== 'file' ? `${one} · ${source}` : one;
  if (!role || role.use === 'agent') return role?.identity?.tier ?? source ?? one;
  if (role.use === 'abstract') return 'Parent only';
  return role.base ? one : 'Rule';
}

/** A role's tools at a glance: what it can do, or words where no list would be true. */
export function glanceAt({ role }: GraphNode): string | [AbilityId, Ability][] {
  if (!role || !kindById(role.kind)?.isRole || role.stale || role.use !== 'agent') return '';
  const { limits } = role;
  if (!limits) return 'unknown';
  if (hasAnyTool(role)) return 'any tool';
  const abilities = ABILITY_IDS.flatMap((id): [AbilityId, Ability][] => {
    const ability = role.abilities?.[id];
    return ability ? [[id, ability]] : [];
  });
  if (abilities.length > 0) return abilities;
  const listed = limits.allowed?.length ?? 0;
  return listed === 0 ? 'no tools' : count(listed, 'tool');
}
