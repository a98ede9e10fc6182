import { splitList } from '../../document/split-list';
import {
  canonicalText,
  formatPath,
  isMap,
  sameValue,
  textAt,
  valueAt,
  type Path,
  type Value,
} from '../../document/value';
import { quote } from '../../document/wording';
import type { Change } from './change';
import { widensAt } from './widening-fields';

export interface FieldChange extends Omit<Change, 'field' | 'from'> {
  path: Path;
}

const LONGEST_INLINE_VALUE = 60;

/** Empty for a value that is too long to stand in a sentence. */
function inline(value: Value | undefined): string {
  const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  return text.length > LONGEST_INLINE_VALUE || /[\n\r`]/.test(text) ? '' : quote(text);
}

/** How a change's sentence begins. */
export function fieldName(path: Path): string {
  return quote(formatPath(path).replace(/^\$\.(spec\.|metadata\.)?/, ''));
}

function describe(path: Path, before?: Value, after?: Value, isItem?: boolean): string {
  const field = fieldName(path);
  if (before === undefined) {
    const value = inline(after);
    if (isItem) return `${field} gains ${value || 'an entry'}.`;
    return value ? `${field} is set to ${value}.` : `${field} is set.`;
  }
  if (after === undefined)
    return isItem ? `${field} loses ${inline(before) || 'an entry'}.` : `${field} is removed.`;
  const [from, to] = [inline(before), inline(after)];
  return from && to ? `${field} changes from ${from} to ${to}.` : `${field} changes.`;
}

type Difference = Omit<FieldChange, 'widened'> & { reordered?: boolean };

/** Lists whose order is part of their meaning. */
const COMMAND_LINES = ['args', 'command', 'notify'];

function changeAt(path: Path, before?: Value, after?: Value, isItem?: boolean): Difference {
  const plainType = after === undefined ? 'removed' : 'changed';
  return {
    path,
    type: before === undefined ? 'added' : plainType,
    detail: describe(path, before, after, isItem),
    ...([before, after].some((value) => value !== undefined && !inline(value)) && {
      abridged: true,
    }),
    before,
    after,
  };
}

const IDENTIFYING_KEYS = ['capabilityId', 'toolId', 'roleId', 'name', 'path'];

/** What makes an entry of a list the same entry after it was edited. */
function identityOf(item: Value): string | undefined {
  return IDENTIFYING_KEYS.map((key) => textAt(item, [key])).find((text) => text !== undefined);
}

function missingFrom(list: Value[], other: Value[]): Value[] {
  const texts = new Set(other.map(canonicalText));
  return list.filter((item) => !texts.has(canonicalText(item)));
}

function listChanges(path: Path, before: Value[], after: Value[]): Difference[] {
  const [gone, come] = [missingFrom(before, after), missingFrom(after, before)];
  if (gone.length + come.length === 0)
    return [{ ...changeAt(path, before, after), reordered: true }];
  const earlier = new Map(gone.map((item) => [identityOf(item), item]));
  earlier.delete(undefined);
  const edited = new Set<Value | undefined>();
  const arrivals = come.map((item) => {
    const twin = earlier.get(identityOf(item));
    earlier.delete(identityOf(item));
    edited.add(twin);
    return changeAt(path, twin, item, true);
  });
  const departures = gone.filter((item) => !edited.has(item));
  return [...arrivals, ...departures.map((item) => changeAt(path, item, undefined, true))];
}

function differences(
  before: Value | undefined,
  after: Value | undefined,
  path: Path,
): Difference[] {
  if (sameValue(before, after)) return [];
  const [left, right] = [before ?? {}, after ?? {}];
  if (isMap(left) && isMap(right)) {
    const keys = new Set([...Object.keys(left), ...Object.keys(right)]);
    return [...keys].flatMap((key) =>
      differences(valueAt(left, [key]), valueAt(right, [key]), [...path, key]),
    );
  }
  const [first, second] = [before ?? [], after ?? []];
  // An empty list that comes or goes can mean something, as "no agents" does.
  const areLists = Array.isArray(first) && Array.isArray(second);
  if (areLists && first.length + second.length > 0) return listChanges(path, first, second);
  return [changeAt(path, before, after)];
}

/** The same entries, in another order or as a line rather than a list. */
function isRespelling({ path, before, after, reordered }: Difference): boolean {
  if (COMMAND_LINES.includes(String(path.at(-1)))) return false;
  const entries = (value: Value | undefined): string => splitList(value).sort().join();
  const isList =
    /tools$/i.test(String(path.at(-1))) &&
    [before, after].every((value) => typeof value === 'string' || Array.isArray(value));
  return (
    reordered === true || (isList && entries(before) !== '' && entries(before) === entries(after))
  );
}

/** The differences between two items, key by key in maps, and entry by entry in lists, but for those of order. */
export function valueChanges(before?: Value, after?: Value): Omit<FieldChange, 'widened'>[] {
  return differences(before, after, [])
    .filter((difference) => !isRespelling(difference))
    .map((difference) => {
      const change = { ...difference };
      delete change.reordered;
      return change;
    });
}

/** The same for two roles, in whose own fields the order is a part of the prompt. */
export function fieldChanges(before?: Value, after?: Value): FieldChange[] {
  return differences(before, after, []).flatMap((difference) => {
    const { reordered, path, type, ...rest } = difference;
    if (path[0] === 'extensions' && isRespelling(difference)) return [];
    const matters = !reordered || COMMAND_LINES.includes(String(path.at(-1)));
    return {
      path,
      type,
      widened: matters && widensAt(path, rest.before, rest.after, after),
      ...rest,
    };
  });
}
