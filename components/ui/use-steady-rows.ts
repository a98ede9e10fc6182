import { useEffect, useState, type PointerEvent } from 'react';

/** A finger leaves the list at once, and may be about to tap again. */
const AFTER_TOUCH_MS = 1500;

export interface SteadyRow<Item> {
  key: string;
  item: Item;
  /** It has left the list, and only keeps its place. */
  isGone: boolean;
}

interface SteadyRows<Item> {
  rows: SteadyRow<Item>[];
  /** For the element around the list. */
  holder: { onPointerDown: () => void; onPointerLeave: (event: PointerEvent) => void };
}

/** Rows in their earlier places, and new ones after them. */
function inPlace<Item>(held: SteadyRow<Item>[], present: SteadyRow<Item>[]): SteadyRow<Item>[] {
  const byKey = new Map(present.map((row) => [row.key, row]));
  const heldKeys = new Set(held.map(({ key }) => key));
  return [
    ...held.map((row) => byKey.get(row.key) ?? { ...row, isGone: true }),
    ...present.filter(({ key }) => !heldKeys.has(key)),
  ];
}

/**
 * From a click in a list until the pointer leaves it or a key is pressed, no row moves: one that is
 * dealt with keeps its place, so that a second click cannot hit the next.
 */
export function useSteadyRows<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): SteadyRows<Item> {
  const repeats = new Map<string, number>();
  const present = items.map((item) => {
    const key = keyOf(item);
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    return { key: `${key} ${repeats.get(key)}`, item, isGone: false };
  });
  const [held, setHeld] = useState<SteadyRow<Item>[]>();
  const [delay, setDelay] = useState<number>();
  const rows = held ? inPlace(held, present) : present;
  if (held && rows.some((row, index) => row.item !== held[index]?.item)) setHeld(rows);

  const isHeld = held !== undefined;
  useEffect(() => {
    if (!isHeld) return;
    const release = (): void => setHeld(undefined);
    const timer = delay === undefined ? undefined : setTimeout(release, delay);
    addEventListener('keydown', release, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', release, { capture: true });
    };
  }, [isHeld, delay]);

  return {
    rows,
    holder: {
      onPointerDown() {
        setHeld(rows);
        setDelay(undefined);
      },
      onPointerLeave: ({ pointerType }) => setDelay(pointerType === 'touch' ? AFTER_TOUCH_MS : 0),
    },
  };
}
