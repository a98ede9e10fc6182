import { CLIENTS } from '../../clients/clients';
import { valueAt } from '../../document/value';
import { quote } from '../../document/wording';
import { toRoleName } from '../../formats/role-name';
import { roleNameOf } from '../../language/role-document';
import { liftedRules } from './call-changes';
import { fieldChanges } from './field-changes';
import type { RoleState } from './role-state';
import { toolChanges } from './tool-changes';

function overriddenBy({ document, effective, use }: RoleState): string | undefined {
  const name = roleNameOf(document);
  const isFor = (client: string): boolean =>
    document.native?.format.client === client ||
    valueAt(effective?.manifest, ['extensions', client]) !== undefined;
  const overrides = CLIENTS.some(
    ({ id, builtInAgents = [] }) =>
      builtInAgents.some((agent) => toRoleName(agent) === name) && isFor(id),
  );
  return overrides && use === 'agent' ? name : undefined;
}

function isLimited(state: RoleState): boolean {
  const { limits = {}, effective } = state;
  return [
    ...toolChanges(limits, {}),
    ...fieldChanges(effective?.manifest, {}),
    ...liftedRules(state),
  ].some(({ widened }) => widened);
}

/** Says so if a role that limited a client's own agent is gone, or is no longer that agent. */
export function builtInReturns(before: RoleState, after?: RoleState): string | undefined {
  const name = overriddenBy(before);
  const stays = after?.use === 'agent' && roleNameOf(after.document) === name;
  if (name === undefined || stays || !isLimited(before)) return undefined;
  return `The client’s built-in ${quote(name)} comes back, without this role’s limits.`;
}
