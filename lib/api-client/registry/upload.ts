import { kindById } from '@/lib/core/clients/formats';
import type { Reference } from '@/lib/core/kinds/kind';
import type { RoleSummary } from '@/lib/core/language/summary';

export const LARGEST_UPLOAD = 16 * 2 ** 20;

export interface Upload {
  files: { path: string; text: string }[];
  /** The names of the roles to publish, since a file may hold others too. */
  roles: string[];
}

/** A role cannot be used without its parents, or without the roles that it requires. */
export function isNeed({ type }: Reference): boolean {
  return type === 'extends' || type === 'requires';
}

/** The files that the registry must see to judge the chosen roles as the workspace does. */
export function uploadOf(
  workspace: readonly RoleSummary[],
  chosen: readonly RoleSummary[],
  textOf: (path: string) => string,
): Upload {
  const byId = new Map(workspace.map((role) => [role.id, role]));
  const needed = new Set(chosen);
  for (const { links } of needed) {
    for (const { to = '' } of links.filter(isNeed)) {
      const target = byId.get(to);
      if (target) needed.add(target);
    }
  }
  // A namesake is an error, and a roster can change what a role means.
  const names = new Set(Array.from(needed, ({ name }) => name));
  const sent = workspace.filter(
    (role) =>
      needed.has(role) || (!role.base && names.has(role.name)) || kindById(role.kind)?.holdsRoster,
  );
  const paths = new Set(sent.map(({ file }) => file));
  return {
    files: Array.from(paths, (path) => ({ path, text: textOf(path) })),
    roles: chosen.map(({ name }) => name),
  };
}
