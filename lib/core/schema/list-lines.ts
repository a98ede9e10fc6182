// Some clients take a list as one line with commas. It is shown and edited as a list all the same.

import type { Schema } from '@/schemas';
import { intendedValue, type Operation } from '../document/edit/operation';
import { splitList } from '../document/split-list';
import { entriesAt, sameValue, textsAt, valueAt, withValue, type Value } from '../document/value';
import { childSchema, schemaAt } from './schema-at';

const SEPARATORS = { list: ', ', line: ', ', 'tight-line': ',' };

/** The fields, with every list that is written as a line split into its entries. */
export function withLists(fields: Value, schema: Schema): Value {
  return entriesAt(fields, []).reduce((result, [key, value]) => {
    const isLine = typeof value === 'string' && childSchema(schema, key)?.['x-spelling'];
    return isLine ? withValue(result, [key], splitList(value)) : result;
  }, fields);
}

/** The line with other entries. What stands around and between the old ones stays. */
function rewritten(line: string, entries: readonly string[], separator: string): string {
  const gaps = new Map<string, string>();
  let end = 0;
  for (const entry of splitList(line)) {
    const start = line.indexOf(entry, end);
    gaps.set(entry, line.slice(end, start));
    end = start + entry.length;
  }

  const [opening = '', usual = separator] = gaps.values();
  const [first] = gaps.keys();
  // An entry that takes another's place takes its gap too.
  const inPlace = entries.length === gaps.size ? [...gaps.values()] : [];
  const pieces = entries.map((entry, index) => {
    if (index === 0) return opening + entry;
    return (entry === first ? usual : (gaps.get(entry) ?? inPlace[index] ?? usual)) + entry;
  });
  return pieces.join('') + line.slice(end);
}

/** An edit of `withLists(fields)` as an edit of the fields as they are written. */
export function asWritten(operation: Operation, fields: Value, schema: Schema): Operation {
  const path = operation.path.slice(0, 1);
  const spelling = schemaAt(schema, path)?.['x-spelling'];
  const written = valueAt(fields, path) ?? undefined;
  const isLine = typeof written === 'string' || (written === undefined && spelling !== 'list');
  if (!spelling || !isLine || operation.type === 'rename') return operation;

  const list = valueAt(intendedValue(withLists(fields, schema), operation), path);
  if (list === undefined) return { type: 'remove', path };

  const entries = textsAt(list, []);
  const separator = SEPARATORS[spelling];
  const lines = [rewritten(written ?? '', entries, separator), entries.join(separator)];
  // An empty line could be taken for no limit, and an entry with a comma for two.
  const line = lines.find((text) => entries.length > 0 && sameValue(splitList(text), list));
  return { type: 'set', path, value: line ?? list };
}
