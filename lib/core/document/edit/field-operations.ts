import { entriesAt, valueAt, type Value } from '../value';
import type { Operation } from './operation';

/** The edits that turn one map into another, key by key. A value whose keys changed order is set whole. */
export function fieldOperations(before: Value | undefined, after: Value | undefined): Operation[] {
  const keys = new Set([...entriesAt(before, []), ...entriesAt(after, [])].map(([key]) => key));
  return [...keys].flatMap((key): Operation[] => {
    const [earlier, value] = [valueAt(before, [key]), valueAt(after, [key])];
    if (JSON.stringify(earlier) === JSON.stringify(value)) return [];
    return [
      value === undefined ? { type: 'remove', path: [key] } : { type: 'set', path: [key], value },
    ];
  });
}
