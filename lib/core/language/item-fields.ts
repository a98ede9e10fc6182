import type { Operation } from '../document/edit/operation';
import { entriesAt, isMap, listAt, valueAt, type Path, type Value } from '../document/value';
import type { ClientFormat } from '../formats/format';
import { hookGroupOf } from '../formats/items/hooks';

// Between an item's own fields and the file that it may share with others.

type Layout = Pick<ClientFormat, 'heldKeys' | 'groupKeys'>;

/** Without the keys that hold other items, and with those that it has from its group. */
export function itemFields(
  file: Value | undefined,
  base: Path,
  layout: Layout = {},
): Value | undefined {
  const own = valueAt(file, base);
  const { heldKeys = [], groupKeys = [] } = layout;
  if (!isMap(own) || heldKeys.length + groupKeys.length === 0) return own;
  const group = hookGroupOf(base);
  const ofGroup = group ? entriesAt(file, group).filter(([key]) => groupKeys.includes(key)) : [];
  return Object.fromEntries([
    ...ofGroup,
    ...Object.entries(own).filter(([key]) => !heldKeys.includes(key)),
  ]);
}

/** Where one of an item's fields stands in the file. */
export function pathInFile(path: Path, base: Path, { groupKeys = [] }: Layout = {}): Path {
  const owner = groupKeys.includes(String(path[0])) ? hookGroupOf(base) : undefined;
  return [...(owner ?? base), ...path];
}

/** The edits that take an item out of a file that holds others. A hook's emptied group and event go too. */
export function itemRemoval(
  file: Value,
  base: Path,
  { heldKeys = [], groupKeys }: Layout = {},
): Operation[] {
  if (base.length === 0) {
    const own = entriesAt(file, []).filter(([key]) => !heldKeys.includes(key));
    return own.map(([key]) => ({ type: 'remove', path: [key] }));
  }
  if (!groupKeys) return [{ type: 'remove', path: base }];
  const isAlone = (list: Path): boolean => listAt(file, list).length === 1;
  const group = hookGroupOf(base);
  if (group && !isAlone(base.slice(0, -1))) return [{ type: 'remove', path: base }];
  const event = base.slice(0, 2);
  return [{ type: 'remove', path: isAlone(event) ? event : (group ?? base) }];
}
