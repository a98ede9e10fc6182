'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useSteadyRows } from './use-steady-rows';
import { VirtualList } from './virtual-list';

interface SteadyListProps<Item> {
  label: string;
  /** Memoise each item, and keep it the same for as long as its row is. */
  items: readonly Item[];
  rowHeight: number;
  keyOf: (item: Item) => string;
  current?: number;
  /** Shown in place of a list with no rows. */
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A list whose rows are dealt with one by one, and do not slide under the pointer meanwhile. */
export function SteadyList<Item>({
  items,
  keyOf,
  empty,
  children,
  ...rest
}: SteadyListProps<Item>): ReactNode {
  const { rows, holder } = useSteadyRows(items, keyOf);
  return (
    <div {...holder} className="flex min-h-0 flex-1 flex-col">
      {rows.length === 0 ? (
        empty
      ) : (
        <VirtualList {...rest} items={rows} keyOf={({ key }) => key}>
          {({ item, isGone }) => (
            <div
              inert={isGone}
              aria-hidden={isGone || undefined}
              className={clsx(isGone && 'opacity-30 grayscale')}
            >
              {children(item)}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}
