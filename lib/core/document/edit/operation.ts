import { entriesAt, listAt, valueAt, withValue, type Path, type Value } from '../value';

export type Operation =
  /** Creates what is missing on the way. An index just past a list's end appends. */
  | { type: 'set'; path: Path; value: Value }
  /** `path` ends in the index that the new item takes. */
  | { type: 'insert'; path: Path; value: Value }
  /** `emptied` counts the enclosing collections that hold nothing else, and go too. */
  | { type: 'remove'; path: Path; emptied?: number }
  /** `path` ends in the item's index, and `to` is its index afterwards. */
  | { type: 'move'; path: Path; to: number }
  | { type: 'rename'; path: Path; key: string };

/** The path of the outermost value that the operation sets, adds, removes or moves. */
export function targetOf(operation: Operation): Path {
  const { path } = operation;
  return operation.type === 'remove' ? path.slice(0, path.length - (operation.emptied ?? 0)) : path;
}

/** What the document should parse to afterwards. */
export function intendedValue(root: Value, operation: Operation): Value {
  const { path } = operation;
  const parent = path.slice(0, -1);
  const step = path.at(-1);
  if (operation.type === 'set') return withValue(root, path, operation.value);
  if (operation.type === 'insert') {
    return withValue(
      root,
      parent,
      listAt(root, parent).toSpliced(Number(step), 0, operation.value),
    );
  }

  const current = valueAt(root, path);
  if (current === undefined) return root;
  if (operation.type === 'remove') return withValue(root, targetOf(operation), undefined);
  if (operation.type === 'move') {
    const others = listAt(root, parent).toSpliced(Number(step), 1);
    return withValue(root, parent, others.toSpliced(operation.to, 0, current));
  }
  const renamed = entriesAt(root, parent).map(
    ([key, value]) => [key === step ? operation.key : key, value] as const,
  );
  return withValue(root, parent, Object.fromEntries(renamed));
}
