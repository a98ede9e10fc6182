import { valueAt } from '../../document/value';
import { quote } from '../../document/wording';
import { BUILT_IN_AGENTS } from '../../formats/built-in-agents';
import { toRoleName } from '../../formats/role-name';
import { fieldChanges } from './field-changes';
import { permissionChanges } from './permission-changes';
import type { RoleState } from './role-state';
import { toolChanges } from './tool-changes';

function overriddenBy({ document, effective, source, use }: RoleState): string | undefined {
  const name = source?.name ?? document.name;
  const isFor = (client: string): boolean =>
    source?.format === client || valueAt(effective?.manifest, ['extensions', client]) !== undefined;
  const overrides = [...BUILT_IN_AGENTS].some(
    ([client, agents]) => agents.some((agent) => toRoleName(agent) === name) && isFor(client),
  );
  return overrides && use === 'agent' ? name : undefined;
}

function isLimited({ limits = {}, effective }: RoleState): boolean {
  return [
    ...toolChanges(limits, {}),
    ...fieldChanges(effective?.manifest, {}),
    ...permissionChanges(effective?.manifest, {}, new Map()),
  ].some(({ widened }) => widened);
}

/** Says so if a role that limited a client's own agent is gone, or is no longer that agent. */
export function builtInReturns(before: RoleState, after?: RoleState): string | undefined {
  const name = overriddenBy(before);
  const stays = after?.use === 'agent' && (after.source?.name ?? after.document.name) === name;
  if (name === undefined || stays || !isLimited(before)) return undefined;
  return `The client’s built-in ${quote(name)} comes back, without this role’s limits.`;
}
