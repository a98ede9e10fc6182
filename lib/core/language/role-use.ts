import { textAt, valueAt, type Value } from '../document/value';

/** Only an agent runs with tools of its own. Guidance joins whichever agent is at work. */
export type RoleUse = 'agent' | 'guidance' | 'abstract';

export function roleUseOf(value: Value | undefined): RoleUse {
  if (valueAt(value, ['extensions', 'rolesmith', 'abstract']) === true) return 'abstract';
  const type = textAt(value, ['extensions', 'rolesmith', 'type']);
  return type === 'rule' || type === 'always-rule' ? 'guidance' : 'agent';
}
