import type { Schema } from '@/schemas';
import type { Operation } from '../document/edit/operation';
import { isCollection, valueAt, type Path, type Value } from '../document/value';
import { schemaAt } from './schema-at';

export function isRequired(schema: Schema, path: Path): boolean {
  return schemaAt(schema, path.slice(0, -1))?.required?.includes(String(path.at(-1))) ?? false;
}

/** Whether the collection at `path` says something even when it is empty. */
function mattersWhenEmpty(schema: Schema, path: Path): boolean {
  const own = schemaAt(schema, path);
  const isListItem = typeof path.at(-1) === 'number';
  const isLimit = own?.['x-widget'] === 'allow-list' || own?.['x-widget'] === 'limit-list';
  return !own || isListItem || isRequired(schema, path) || isLimit;
}

/** Removes a value along with the keys that would be left empty, and mean nothing, without it. */
export function removal(schema: Schema, root: Value, path: Path): Operation {
  let emptied = 0;
  for (let parent = path.slice(0, -1); parent.length > 0; parent = parent.slice(0, -1)) {
    const siblings = valueAt(root, parent);
    const holdsMore = isCollection(siblings) && Object.keys(siblings).length > 1;
    if (holdsMore || mattersWhenEmpty(schema, parent)) break;
    emptied++;
  }
  return { type: 'remove', path, emptied };
}
