import { tooManyTools } from '../document/limit-faults';
import { byteLength, LIMITS } from '../document/limits';
import type { ParsedDocument } from '../document/parse';
import { rangeOf } from '../document/tree';
import { textsAt, type Path, type Value } from '../document/value';
import { ALLOWED, DENIED } from '../resolve/fields';

function isTooLong(tools: readonly string[]): boolean {
  return tools.length > LIMITS.toolListEntries || byteLength(tools.join('')) > LIMITS.toolListBytes;
}

/**
 * Tool lists are compared entry by entry with each other, so a document with one past the limit
 * loses its value before any rule sees it.
 */
export function withinToolListLimit(
  parsed: ParsedDocument,
  role: Value | undefined = parsed.value,
  placeOf: (path: Path) => Path = (path) => path,
): ParsedDocument {
  const field = [ALLOWED, DENIED].find(({ path }) => isTooLong(textsAt(role, path)));
  if (!field || !parsed.root) return parsed;

  const { range, root, value } = parsed;
  const path = placeOf(field.path);
  const fault = { ...tooManyTools(rangeOf(root, path, 'key').start), path };
  return { range, root, salvage: value, faults: [fault] };
}
