/** `work`, done once for each key. */
export function remember<Key, Result extends object | string | boolean>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const known = new Map<Key, Result>();
  return (key) => {
    const result = known.get(key) ?? work(key);
    known.set(key, result);
    return result;
  };
}
