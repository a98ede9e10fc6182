import { EditError } from '../document/edit/edit-document';
import { intendedValue, type Operation } from '../document/edit/operation';
import type { Value } from '../document/value';
import type { ClientFormat } from './format';

/** The edits that take tools from an agent in its client's own way. Undefined if the client has none. */
export function tryDenying(
  format: ClientFormat,
  fields: Value,
  tools: readonly string[],
): Operation[] | undefined {
  if (!format.tools) return undefined;

  const operations: Operation[] = [];
  try {
    for (const tool of tools)
      operations.push(...format.tools.edit(operations.reduce(intendedValue, fields), tool, 'deny'));
    return operations;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}
