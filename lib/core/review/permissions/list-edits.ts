import { intendedValue, type Operation } from '../../document/edit/operation';
import { listAt, type Path, type Value } from '../../document/value';
import type { Stance } from '../../formats/format';
import { KINDS } from '../../kinds/kinds';
import { ALLOWED, DENIED } from '../../resolve/fields';
import { removal } from '../../schema/removal';

export interface StanceOptions {
  /** Which entries speak of the tool. By default, only its exact name. */
  isAbout?: (entry: string) => boolean;
  /** Allowing only takes denials away, and adds no entry. */
  withoutListing?: boolean;
  /** An emptied list stays, as it must where it overrides a parent's. */
  keepEmptied?: boolean;
}

/** The edits of a role's own two lists that give it a stance on a tool, to be applied in order. */
export function stanceOperations(
  role: Value,
  tool: string,
  stance: Stance,
  { isAbout = (entry) => entry === tool, withoutListing, keepEmptied }: StanceOptions = {},
): Operation[] {
  const operations: Operation[] = [];
  let edited = role;
  const push = (operation: Operation): void => {
    operations.push(operation);
    edited = intendedValue(edited, operation);
  };
  const add = (list: Path): void => {
    const entries = listAt(edited, list);
    if (!entries.includes(tool))
      push({ type: 'set', path: [...list, entries.length], value: tool });
  };
  const drop = (list: Path): void => {
    // From the end, so that the indexes still to come stay true.
    for (const [index, entry] of [...listAt(edited, list).entries()].reverse()) {
      if (typeof entry !== 'string' || !isAbout(entry)) continue;
      const path = [...list, index];
      push(keepEmptied ? { type: 'remove', path } : removal(KINDS.ossa.schema, edited, path));
    }
  };

  if (stance === 'allow' && !withoutListing) add(ALLOWED.path);
  if (stance === 'deny') add(DENIED.path);
  if (stance !== 'allow') drop(ALLOWED.path);
  if (stance !== 'deny') drop(DENIED.path);
  return operations;
}
