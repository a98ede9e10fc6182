import { textAt, type Value } from '../../document/value';
import { delegatesOf } from '../../tools/tool-name';
import { toRoleName } from '../role-name';
import { permitsFully, wantedTools } from './choose-tools';
import type { ExportRole } from './export-role';
import { FIELD } from './fields';

/** The agents that a role may call, as it writes them. None if it may call any. */
export function namedDelegates(role: ExportRole): string[] {
  const wanted = wantedTools(role).flatMap((tool) => delegatesOf(tool) ?? []);
  if (permitsFully(role.limits, 'Agent')) return [];
  return [...new Set(wanted)].filter((name) => name && permitsFully(role.limits, `Agent(${name})`));
}

/** The role that a call means, which may go by a display name or a file's name there. */
export function calledRole(role: ExportRole, written: string): Value | undefined {
  return role.find(written, FIELD.name);
}

/** The role's name for a called agent. A pattern or a built-in agent's name stays as it is. */
export function exportedName(role: ExportRole, written: string): string {
  const name = textAt(calledRole(role, written), FIELD.name);
  return name ?? (/^[\w.:*/-]+$/.test(written) ? written : toRoleName(written));
}
