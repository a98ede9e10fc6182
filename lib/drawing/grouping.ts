import { clientById, kindById } from '@/lib/core/clients/formats';
import { folderOf } from '@/lib/core/document/file-path';
import type { RoleSummary } from '@/lib/core/language/summary';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { lookOfKind } from './item-kinds';

export type Grouping =
  | 'auto'
  | 'none'
  | 'cluster'
  | 'plugin'
  | 'kind'
  | 'folder'
  | 'client'
  | 'access'
  | 'tier'
  | `label:${string}`;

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
  if (use !== 'agent') return use === 'abstract' ? 'Parents only' : 'Rules';
  if (hasAnyTool({ limits, abilities })) return 'Any tool';
  if (abilities?.run) return 'Can run commands';
  return abilities?.write ? 'Can write files' : 'Cannot write files';
}

/** An item that has a folder to itself counts to the folder above. */
function homeOf({ file, item }: RoleSummary): string {
  const folder = folderOf(file);
  return item === 'skill' ? folderOf(folder.slice(0, -1)) : folder;
}

/** The title of a node's group, for the groupings that go by the node alone. */
export function groupOf({ kind, role, within }: GraphNode, grouping: Grouping): string {
  if (grouping === 'kind') return lookOfKind(kind).many;
  if (grouping === 'plugin') return role?.plugin ?? 'In no plugin';
  if (grouping === 'tier')
    return role?.identity?.tier ? `Tier ${role.identity.tier}` : 'Without a tier';
  if (!role) return within ? 'Inside councils' : 'Missing';
  if (grouping === 'folder') return homeOf(role) || 'Top folder';
  if (grouping === 'client') return clientById(role.client)?.label ?? 'Manifests (no client)';
  if (grouping === 'access') return accessGroup(role);
  const key = grouping.slice('label:'.length);
  const value = role.labels.find(([name]) => name === key)?.[1];
  return value === undefined ? `No ${key}` : `${key}: ${value}`;
}

const MOST_LABEL_KEYS = 12;

/** The ways to group these roles, with the most used label keys. The present way is always among them. */
export function groupingsFor(
  roles: readonly RoleSummary[],
  present: Grouping,
): [Grouping, string][] {
  const uses = new Map<string, number>();
  for (const [key] of roles.flatMap(({ labels }) => labels))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  if (present.startsWith('label:')) uses.set(present.slice('label:'.length), Infinity);
  const keys = [...uses].sort(([, a], [, b]) => b - a).slice(0, MOST_LABEL_KEYS);
  const rare: [Grouping, string, boolean][] = [
    ['plugin', 'By plugin', roles.some(({ plugin }) => plugin !== undefined)],
    ['tier', 'By tier', roles.some(({ identity }) => identity?.tier)],
  ];
  return [
    ['auto', 'Groups if needed'],
    ['none', 'No groups'],
    ['cluster', 'By cluster'],
    ['kind', 'By kind'],
    ['folder', 'By folder'],
    ['client', 'By client'],
    ['access', 'By what they can do'],
    ...rare.flatMap(([id, label, applies]): [Grouping, string][] =>
      applies || id === present ? [[id, label]] : [],
    ),
    ...keys.map(([key]): [Grouping, string] => [`label:${key}`, `By label ${key}`]),
  ];
}
