import type { Operation } from '../document/edit/operation';
import type { Finding } from '../document/problem';
import { entriesAt, listAt, valueAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { isSprite } from '../kinds/kind';
import type { DocumentRule } from './rule';

function misnumbered(steps: Value[], list: Path): Finding[] {
  const wrong = steps.flatMap((step, index) => {
    const order = valueAt(step, ['order']);
    return typeof order === 'number' && order !== index ? { order, index } : [];
  });
  const [first] = wrong;
  if (!first) return [];
  const operations = wrong.map(({ index }): Operation => ({
    type: 'set',
    path: [...list, index, 'order'],
    value: index,
  }));
  // Where the numbers and the list disagree on what comes first, only the author knows.
  const orders = steps.map((step) => Number(valueAt(step, ['order'])));
  const ascends = orders.every((order, index) => index === 0 || order >= Number(orders[index - 1]));
  const isPlain = ascends && !JSON.stringify(steps).includes('$steps[');
  return [
    {
      rule: 'iris/step-order',
      severity: 'error',
      path: [...list, first.index, 'order'],
      message: `Steps are numbered from 0 in the order of the list, so this one must be ${first.index}, not ${first.order}.`,
      fix: isPlain ? { kind: 'edit', title: 'Renumber the steps', operations } : undefined,
    },
  ];
}

function readsAhead(steps: Value[], list: Path): Finding[] {
  return steps.flatMap((step, index) =>
    entriesAt(step, ['input_map']).flatMap(([key, source]): Finding[] => {
      const [written, number] =
        (typeof source === 'string' ? /\$steps\[([^\]]*)\]/.exec(source) : null) ?? [];
      if (written === undefined || Number(number) < index) return [];
      const message = `Step ${index} reads ${quote(written)}, which is no step that has run by then. Name an earlier step.`;
      return [
        {
          rule: 'iris/step-order',
          severity: 'error',
          path: [...list, index, 'input_map', key],
          message,
        },
      ];
    }),
  );
}

export const stepOrder: DocumentRule = (value, kind) =>
  (kind.parts?.(value) ?? [])
    .filter((part) => !isSprite(part))
    .flatMap(({ path }) => {
      const list = [...path, 'steps'];
      return [misnumbered, readsAhead].flatMap((check) => check(listAt(value, list), list));
    });
