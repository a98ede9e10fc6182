import { EditError } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { listAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { parseTool } from '../tools/tool-name';

/** Adds entries at the end of a list, which is created if it is not there. */
export function appending(fields: Value, list: Path, entries: readonly Value[]): Operation[] {
  const { length } = listAt(fields, list);
  if (length === 0)
    return entries.length > 0 ? [{ type: 'set', path: list, value: [...entries] }] : [];
  return entries.map((value, index) => ({
    type: 'insert',
    path: [...list, length + index],
    value,
  }));
}

/** Removes entries from the last to the first, so that the indexes still to come stay true. */
export function removing(fields: Value, list: Path, goes: (entry: Value) => boolean): Operation[] {
  return listAt(fields, list)
    .flatMap((entry, index): Operation[] =>
      goes(entry) ? [{ type: 'remove', path: [...list, index] }] : [],
    )
    .reverse();
}

/** As `removing`, but a list that would be left empty goes whole. */
export function removingAll(
  fields: Value,
  list: Path,
  goes: (entry: Value) => boolean,
): Operation[] {
  const entries = listAt(fields, list);
  if (entries.length > 0 && entries.every(goes)) return [{ type: 'remove', path: list }];
  return removing(fields, list, goes);
}

/** The place of the first entry that matches, or else of the list. */
export function placeIn(fields: Value, list: Path, matches: (entry: Value) => boolean): Path {
  const index = listAt(fields, list).findIndex(matches);
  return index < 0 ? list : [...list, index];
}

export function refusePattern(label: string, tool: string): void {
  if (parseTool(tool).scope === undefined) return;
  throw new EditError(
    `${label} takes no pattern on an agent’s tool, so it cannot say ${quote(tool)}.`,
  );
}
