import { serialize } from '@/lib/core/document/serialize';
import type { Value } from '@/lib/core/document/value';

/** A value for reading: text as it is, anything else as YAML. */
export function valueText(value: Value): string {
  return (typeof value === 'string' ? value : serialize(value, 'yaml')).trimEnd();
}
