import { EditError } from '../document/edit/edit-document';
import { intendedValue, type Operation } from '../document/edit/operation';
import type { Value } from '../document/value';
import type { ClientFormat, Stance } from './format';

/** The edits that allow or deny tools in its client's own way. Undefined if the client has none. */
export function tryEditing(
  format: ClientFormat,
  fields: Value,
  tools: readonly string[],
  stance: Exclude<Stance, 'inherit'>,
): Operation[] | undefined {
  if (!format.tools) return undefined;

  const operations: Operation[] = [];
  try {
    for (const tool of tools)
      operations.push(...format.tools.edit(operations.reduce(intendedValue, fields), tool, stance));
    return operations;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}
