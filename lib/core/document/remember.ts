interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  set(key: Key, result: Result): unknown;
}

/** `work`, done once for each key. With a `WeakMap` as `known`, a result goes when its key does. */
export function remember<Key, Result extends object | string | boolean>(
  work: (key: Key) => Result,
  known: Store<Key, Result> = new Map<Key, Result>(),
): (key: Key) => Result {
  return (key) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}
