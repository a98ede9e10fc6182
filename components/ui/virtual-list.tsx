import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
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
  /** A heading stays at the top while the rows below it scroll. */
  isHeading?: (item: Item) => boolean;
  children: (item: Item) => ReactNode;
}

const HEADING_PIXELS = 40;

/** A scrolling list that renders only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, rowHeight, keyOf, current = -1, focusable, isHeading, children } = props;
  const headingAbove = (row: number): number =>
    isHeading ? items.findLastIndex((item, index) => index <= row && isHeading(item)) : -1;
  const scroller = useRef<HTMLDivElement>(null);
  const [stableKeyOf] = useState(() => keyOf);
  const keys = useMemo(() => items.map(stableKeyOf), [items, stableKeyOf]);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // Heights are remembered by key, so that they follow their rows when the order changes.
    getItemKey: useCallback((index: number) => keys[index] ?? index, [keys]),
    rangeExtractor: (range) => {
      const [heading, rows] = [headingAbove(range.startIndex), defaultRangeExtractor(range)];
      return heading < 0 || rows.includes(heading) ? rows : [heading, ...rows];
    },
    scrollPaddingStart: isHeading ? HEADING_PIXELS : 0,
    overscan: 10,
    useFlushSync: false,
  });
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [virtualizer, current]);

  const rows = virtualizer.getVirtualItems();
  const stuck = headingAbove(virtualizer.range?.startIndex ?? 0);
  return (
    <div
      ref={scroller}
      tabIndex={focusable ? 0 : undefined}
      className="min-h-0 flex-1 overflow-auto"
    >
      <ul aria-label={label} className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const item = items[index] as Item;
          return (
            <li
              key={keys[index]}
              ref={virtualizer.measureElement}
              data-index={index}
              className={index === stuck ? 'sticky z-1' : 'absolute inset-x-0'}
              style={{ top: index === stuck ? 0 : start }}
            >
              {children(item)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
