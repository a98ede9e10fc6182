import type { RuleId } from '../catalogue/catalogue';
import type { Finding } from '../document/problem';
import { textAt, valueAt, type Path } from '../document/value';
import { nearest, quote } from '../document/wording';
import { traitsOf } from '../identity/role-traits';
import { IDENTITY_NAME_PATH, IDENTITY_PATH, type Roster } from '../identity/roster';
import type { Lineage } from '../resolve/lineage';
import { setFix } from '../schema/type-finding';

const RULES = {
  'halt-trait-unknown': { rule: 'identity/unknown-trait', key: 'traits' },
  'halt-trait-collision': { rule: 'identity/trait-collision', key: 'collision_resolution' },
} as const;

function error(rule: RuleId, path: Path, message: string): Finding {
  return { rule, severity: 'error', path, message };
}

function nameFindings(name: string, roster: Roster, rivals: readonly string[]): Finding[] {
  const [rival] = rivals;
  if (rival !== undefined) {
    const message = `${quote(rival)} is also the base of ${quote(name)}. Keep one, and let the other extend it.`;
    return [error('identity/repeated-base', IDENTITY_NAME_PATH, message)];
  }
  if (roster.identities.has(name)) return [];
  const near = nearest(name, roster.identities.keys());
  const advice =
    near === undefined ? 'Add it in a Roster document.' : `Did you mean ${quote(near)}?`;
  const finding = error(
    'identity/not-canonical',
    IDENTITY_NAME_PATH,
    `${quote(name)} is not on the roster. ${advice}`,
  );
  return [
    {
      ...finding,
      fix: near === undefined ? undefined : setFix(`Change to ${near}`, IDENTITY_NAME_PATH, near),
    },
  ];
}

/** Checks a role against the roster. `rivals` are the other roles that claim its identity. */
export function identityFindings(
  lineage: Lineage,
  roster: Roster,
  rivals: readonly string[],
): Finding[] {
  const { value } = lineage.role;
  // What is only inherited is reported on the ancestor.
  if (valueAt(value, IDENTITY_PATH) === undefined) return [];
  const name = textAt(value, IDENTITY_NAME_PATH);
  const { violations, collisions } = traitsOf(lineage, roster);
  const ofTraits = violations.map((violation): Finding => {
    const { halt_class: haltClass, detail } = violation;
    const { rule, key } = RULES[haltClass as keyof typeof RULES];
    const message = `The ${detail.replaceAll("'", '`')}${detail.endsWith('?') ? '' : '.'}`;
    const path = [...IDENTITY_PATH, key];
    const collision = collisions.get(violation);
    const choices = collision?.rivals.map((trait) =>
      setFix(`Let ${trait} win`, [...path, collision.port], trait),
    );
    return { ...error(rule, path, message), choices };
  });
  return [...(name === undefined ? [] : nameFindings(name, roster, rivals)), ...ofTraits];
}
