import { formatById } from '@/lib/core/clients/formats';
import type { RoleSummary } from '@/lib/core/language/summary';

export interface Heading {
  id: string;
  title: string;
  /** The plugin, or the folder of a project that is not the top one. */
  place?: string;
  roles: RoleSummary[];
}

const RANKS = { manifest: 0, agent: 1, plugin: 2, instructions: 3, generated: 4 };

function headingOf({
  kind,
  generated,
  plugin,
  project,
}: RoleSummary): Pick<Heading, 'title' | 'place'> & { rank: number } {
  const format = formatById(kind);
  if (!format) return { title: 'Manifests', rank: RANKS.manifest };
  if (generated) return { title: `Generated for ${format.label}`, rank: RANKS.generated };
  if (format.fileName !== undefined) return { title: 'Instructions', rank: RANKS.instructions };
  const rank = RANKS[format.item];
  if (plugin !== undefined)
    return { title: `${format.label} plugin`, place: plugin, rank: RANKS.plugin };
  return { title: `${format.label} ${format.noun}s`, place: project?.slice(0, -1), rank };
}

/** The roles under a heading for each client and kind. Manifests by themselves need none. */
export function groupRoles(roles: readonly RoleSummary[]): Heading[] {
  const headings = new Map<string, Heading & { rank: number }>();
  for (const role of roles) {
    const found = headingOf(role);
    const id = `${found.place ?? ''}\n${found.title}`;
    const heading = headings.get(id) ?? { ...found, id, roles: [] };
    headings.set(id, heading);
    heading.roles.push(role);
  }
  return [...headings.values()].sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}
