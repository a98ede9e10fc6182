import { ABILITY_IDS, abilityOf, type Ability, type AbilityId } from '../../permissions/access';
import type { RoleDocument } from '../role-document';
import type { AgentPolicy } from './agent-policy';
import { Policies } from './policies';

export type Abilities = Partial<Record<AbilityId, Ability>>;

const known = new WeakMap<AgentPolicy, Abilities>();

/** What an agent can do in its own client, by its own tools. */
export function abilitiesOf(policies: Policies, document: RoleDocument): Abilities {
  const policy = policies.policyOf(document);
  const abilities =
    known.get(policy) ?? Object.fromEntries(ABILITY_IDS.map((id) => [id, abilityOf(policy, id)]));
  known.set(policy, abilities);
  return abilities;
}
