/** Choices that are the same for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  // Mulberry32.
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const shuffled = (items) =>
    items
      .map((item) => [next(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    pick: (items) => items[below(items.length)],
    some: (items, least, most = least) => shuffled(items).slice(0, least + below(most - least + 1)),
    maybe: (chance, value) => (next() < chance ? value : undefined),
  };
}
