import { tooManyTools } from '../document/limit-faults';
import { byteLength, LIMITS } from '../document/limits';
import type { ParsedDocument } from '../document/parse';
import { rangeOf } from '../document/tree';
import { textsAt } from '../document/value';
import { ALLOWED, DENIED } from '../resolve/fields';

function isTooLong(tools: readonly string[]): boolean {
  return tools.length > LIMITS.toolListEntries || byteLength(tools.join('')) > LIMITS.toolListBytes;
}

/**
 * Tool lists are compared entry by entry with each other, so a document with one past the limit
 * loses its value before any rule sees it.
 */
export function withinToolListLimit(parsed: ParsedDocument): ParsedDocument {
  const field = [ALLOWED, DENIED].find(({ path }) => isTooLong(textsAt(parsed.value, path)));
  if (!field || !parsed.root) return parsed;
  const { range, root, value } = parsed;
  const fault = { ...tooManyTools(rangeOf(root, field.path, 'key').start), path: field.path };
  return { range, root, salvage: value, faults: [fault] };
}
