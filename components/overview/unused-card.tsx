import type { ReactNode } from 'react';
import type { Overview } from '@/lib/core/review/overview';
import { Card, FirstRows, ItemRow, Nothing } from '../ui/cards';

const NOTE =
  'No other item names these, or no client loads them. A model may still pick one that is loaded, by its description.';

export function UnusedCard({
  unloaded,
  unnamed,
}: Pick<Overview, 'unloaded' | 'unnamed'>): ReactNode {
  const ids = [...unloaded, ...unnamed];
  return (
    <Card title="What nothing uses" amount={ids.length} note={ids.length > 0 ? NOTE : undefined}>
      {ids.length === 0 && <Nothing>Every agent, skill and server is named somewhere.</Nothing>}
      <FirstRows items={ids}>
        {(id) => (
          <ItemRow id={id}>
            {unloaded.includes(id) ? (
              <span className="shrink-0 text-xs font-medium text-warning">not loaded</span>
            ) : undefined}
          </ItemRow>
        )}
      </FirstRows>
    </Card>
  );
}
