import { clientById, kindById } from '../../clients/formats';
import { folderOf } from '../../document/file-path';
import type { RoleSummary } from '../../language/summary';
import type { GraphNode } from './build-graph';

export type Grouping = 'none' | 'folder' | 'client' | 'access' | 'tier' | `label:${string}`;

/** It has no lists, and its project takes no whole ability from it. */
export function hasAnyTool({
  limits,
  abilities = {},
}: Pick<RoleSummary, 'limits' | 'abilities'>): boolean {
  const isWhole = [abilities.write, abilities.run].every((ability) => ability && !ability.limited);
  return limits !== undefined && !limits.allowed && !limits.denied?.length && isWhole;
}

function accessGroup({ kind, use, limits, abilities, isRole }: RoleSummary): string {
  if (!isRole) return 'Not agents';
  if (kindById(kind)?.isRole === false) return 'Councils and chains';
  if (!limits) return 'Unknown';
  if (use !== 'agent') return use === 'abstract' ? 'Abstract' : 'Guidance';
  if (hasAnyTool({ limits, abilities })) return 'Any tool';
  if (abilities?.run) return 'Can run commands';
  return abilities?.write ? 'Can write files' : 'Cannot write files';
}

/** The title of a node's group. */
export function groupOf({ role, within }: GraphNode, grouping: Grouping): string | undefined {
  if (grouping === 'none') return undefined;
  if (grouping === 'tier')
    return role?.identity?.tier ? `Tier ${role.identity.tier}` : 'Without a tier';
  if (!role) return within ? 'Inside councils' : 'Missing';
  if (grouping === 'folder') return folderOf(role.file) || 'Top folder';
  if (grouping === 'client') return clientById(role.client)?.label ?? 'Manifests';
  if (grouping === 'access') return accessGroup(role);
  const key = grouping.slice('label:'.length);
  const value = role.labels.find(([name]) => name === key)?.[1];
  return value === undefined ? `No ${key}` : `${key}: ${value}`;
}

const MOST_LABEL_KEYS = 12;

/** The ways to group these roles, with the most used label keys. */
export function groupingsFor(roles: readonly RoleSummary[]): [Grouping, string][] {
  const uses = new Map<string, number>();
  for (const [key] of roles.flatMap(({ labels }) => labels))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  const keys = [...uses].sort(([, a], [, b]) => b - a).slice(0, MOST_LABEL_KEYS);
  return [
    ['none', 'No groups'],
    ['folder', 'By folder'],
    ['client', 'By client'],
    ['access', 'By what they can do'],
    ['tier', 'By tier'],
    ...keys.map(([key]): [Grouping, string] => [`label:${key}`, `By label ${key}`]),
  ];
}
