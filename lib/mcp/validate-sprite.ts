import { spriteSchema } from '@/schemas';
import { listAt, textAt, type Value } from '@/lib/core/document/value';

export interface SpriteVerdict {
  valid: boolean;
  errors: { field: string; message: string; severity: 'error' }[];
  schema_version: string;
}

const ROLES = spriteSchema.properties?.role?.enum ?? [];

function hasCapabilities(sprite: Value): boolean {
  return listAt(sprite, ['capabilities']).length > 0;
}

function matches(key: string, pattern: RegExp): (sprite: Value) => boolean {
  return (sprite) => pattern.test(textAt(sprite, [key]) ?? '');
}

// Fields and messages are those of IRIS's own tool, which its clients may compare.
const CHECKS: readonly [field: string, message: string, passes: (sprite: Value) => boolean][] = [
  ['$.name', 'Invalid sprite name', matches('name', /^SOL-[A-Z]+-\d+$/)],
  ['$.version', 'Invalid version', matches('version', /^\d+\.\d+\.\d+$/)],
  ['$.role', 'Invalid role', (sprite) => ROLES.includes(textAt(sprite, ['role']) ?? '')],
  ['$.capabilities', 'At least 1 capability required', hasCapabilities],
  ['$.system_prompt', 'System prompt required', matches('system_prompt', /[^]/)],
];

/** IRIS's five field checks. They ask more than its schema of three fields, and nothing of the rest. */
export function validateSprite(sprite: Value): SpriteVerdict {
  const errors = CHECKS.filter(([, , passes]) => !passes(sprite)).map(([field, message]) => ({
    field,
    message,
    severity: 'error' as const,
  }));
  return { valid: errors.length === 0, errors, schema_version: '1.0.0' };
}
