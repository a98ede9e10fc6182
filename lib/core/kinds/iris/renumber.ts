import { intendedValue, type Operation } from '../../document/edit/operation';
import { entriesAt, listAt, valueAt, type Value } from '../../document/value';

/**
 * What must follow the move or the removal of a chain's step: new numbers, and `$steps[n]` still
 * meaning the same steps. One that meant the removed step becomes `$steps[?]`, which is an error.
 */
export function renumbering(root: Value, operation: Operation): Operation[] {
  const [list, from] = [operation.path.slice(0, -1), operation.path.at(-1)];
  const steps = listAt(root, list);
  const isStep =
    list.at(-1) === 'steps' &&
    typeof from === 'number' &&
    steps.some((step) => valueAt(step, ['sprite_id']) !== undefined);
  if (!isStep || (operation.type !== 'move' && operation.type !== 'remove')) return [];

  const others = steps.map((_, index) => index).toSpliced(from, 1);
  const oldPlaces = operation.type === 'move' ? others.toSpliced(operation.to, 0, from) : others;
  const newPlace = (written: string, old: string): string => {
    const place = oldPlaces.indexOf(Number(old));
    return Number(old) >= steps.length ? written : `$steps[${place < 0 ? '?' : place}]`;
  };
  return listAt(intendedValue(root, operation), list).flatMap((step, index): Operation[] => [
    { type: 'set', path: [...list, index, 'order'], value: index },
    ...entriesAt(step, ['input_map']).flatMap(([key, source]): Operation[] => {
      if (typeof source !== 'string') return [];
      const value = source.replace(/\$steps\[(\d+)\]/g, newPlace);
      return value === source
        ? []
        : [{ type: 'set', path: [...list, index, 'input_map', key], value }];
    }),
  ]);
}
