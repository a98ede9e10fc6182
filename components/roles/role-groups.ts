import { formatById } from '@/lib/core/clients/formats';
import type { RoleSummary } from '@/lib/core/language/summary';

export interface Heading {
  id: string;
  title: string;
  /** The folder of a project that is not the top one. */
  project?: string;
  roles: RoleSummary[];
}

const RANKS = { manifest: 0, agent: 1, instructions: 2, generated: 3 };

function headingOf({
  kind,
  generated,
  name,
  project,
}: RoleSummary): Pick<Heading, 'title' | 'project'> & { rank: number } {
  const format = formatById(kind);
  if (!format) return { title: 'Manifests', rank: RANKS.manifest };
  if (generated) return { title: `Generated for ${format.label}`, rank: RANKS.generated };
  if (format.fileName !== undefined) return { title: 'Instructions', rank: RANKS.instructions };
  // The name of a plugin's agent tells its project already.
  return {
    title: `${format.label} ${format.noun}s`,
    project: name.includes(':') ? undefined : project,
    rank: RANKS[format.item],
  };
}

/** The roles under a heading for each client and kind. Manifests by themselves need none. */
export function groupRoles(roles: readonly RoleSummary[]): Heading[] {
  const headings = new Map<string, Heading & { rank: number }>();
  for (const role of roles) {
    const found = headingOf(role);
    const id = `${found.project ?? ''}\n${found.title}`;
    const heading = headings.get(id) ?? { ...found, id, roles: [] };
    headings.set(id, heading);
    heading.roles.push(role);
  }
  return [...headings.values()].sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}
