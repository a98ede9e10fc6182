import type { Path } from '../document/value';

/** How the values that several roles give for a field become one. */
export type MergeRule =
  'last' | 'paragraphs' | 'join' | 'intersect' | 'per-key' | 'by-name' | 'deep';

export interface InheritedField {
  path: Path;
  rule: MergeRule;
}

export const PROMPT: InheritedField = { path: ['spec', 'role'], rule: 'last' };
export const PREAMBLE: InheritedField = {
  path: ['spec', 'instructions', 'preamble'],
  rule: 'paragraphs',
};
export const CONSTRAINTS: InheritedField = {
  path: ['spec', 'instructions', 'constraints'],
  rule: 'join',
};
export const ALLOWED: InheritedField = { path: ['spec', 'tools', 'allowed'], rule: 'intersect' };
export const DENIED: InheritedField = { path: ['spec', 'tools', 'denied'], rule: 'join' };
export const SERVERS: InheritedField = {
  path: ['spec', 'protocols', 'mcp', 'servers'],
  rule: 'by-name',
};

export const EXTENSIONS: InheritedField = { path: ['extensions'], rule: 'deep' };

/** The inheritance table, in the order of a flattened manifest. */
export const INHERITED_FIELDS: readonly InheritedField[] = [
  PROMPT,
  PREAMBLE,
  CONSTRAINTS,
  ALLOWED,
  DENIED,
  { path: ['spec', 'tools', 'skills'], rule: 'join' },
  { path: ['spec', 'hooks'], rule: 'per-key' },
  { path: ['spec', 'context', 'files'], rule: 'join' },
  { path: ['spec', 'context', 'schemas'], rule: 'join' },
  { path: ['spec', 'context', 'knowledge'], rule: 'join' },
  SERVERS,
  { path: ['spec', 'activation'], rule: 'last' },
  EXTENSIONS,
];

/** Keys of any extension that say who a role is or whom it knows, and so are never inherited. */
const OWN_EXTENSION_KEYS: ReadonlySet<string> = new Set([
  'id',
  'roleId',
  'role_id',
  'slug',
  'name',
  'roleName',
  'displayName',
  'display_name',
  'dependencies',
  'handoffs',
  'filename',
  'fingerprint',
]);

/** `keys` lead from `extensions` to a value. What Rolesmith notes about a role is its own too. */
export function isInherited([extension, key]: Path): boolean {
  return extension !== 'rolesmith' && !OWN_EXTENSION_KEYS.has(String(key));
}
