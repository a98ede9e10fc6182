import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** A first guess; rows are measured. */
  rowHeight: number;
  /** A pure function: only the first one given is used. */
  keyOf: (item: Item, index: number) => string | number;
  /** The index to keep in view. */
  current?: number;
  /** For rows with nothing to focus, so that the keyboard can still scroll them. */
  focusable?: boolean;
  children: (item: Item) => ReactNode;
}

/** A scrolling list that renders only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, rowHeight, keyOf, current = -1, focusable, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [stableKeyOf] = useState(() => keyOf);
  const keys = useMemo(() => items.map(stableKeyOf), [items, stableKeyOf]);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // Heights are remembered by key, so that they follow their rows when the order changes.
    getItemKey: useCallback((index: number) => keys[index] ?? index, [keys]),
    overscan: 10,
    useFlushSync: false,
  });
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [virtualizer, current]);

  return (
    <div
      ref={scroller}
      tabIndex={focusable ? 0 : undefined}
      className="min-h-0 flex-1 overflow-auto"
    >
      <ul aria-label={label} className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const item = items[index] as Item;
          return (
            <li
              key={keys[index]}
              ref={virtualizer.measureElement}
              data-index={index}
              className="absolute inset-x-0"
              style={{ top: start }}
            >
              {children(item)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
