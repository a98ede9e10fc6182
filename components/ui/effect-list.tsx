import type { ReactNode } from 'react';
import type { Effect } from '@/lib/core/review/changes/try-edit';
import type { ManyPlan } from '@/lib/core/review/edit-many';
import { Message } from './message';
import { VirtualList } from './virtual-list';

/** What an edit does to each role. Those that gain access come first. */
export function EffectList({
  effects,
  notes = [],
}: {
  effects: readonly Effect[];
  notes?: ManyPlan['notes'];
}): ReactNode {
  const ranked = effects.toSorted((a, b) => Number(gainsAccess(b)) - Number(gainsAccess(a)));
  return (
    <div className="flex min-h-40 flex-1 flex-col overflow-hidden rounded-lg border">
      <VirtualList focusable label="Effects" items={ranked} rowHeight={50} keyOf={({ id }) => id}>
        {(effect) => (
          <div className="border-b px-3 py-1.5">
            <p className="font-medium wrap-anywhere">
              {effect.name}
              {gainsAccess(effect) && (
                <span className="ml-2 text-xs text-warning">gains access</span>
              )}
            </p>
            {[
              ...effect.changes.map(({ detail }) => detail),
              ...notes.filter(({ name }) => name === effect.name).map(({ note }) => note),
            ].map((text, index) => (
              <p key={index} className="text-sm text-muted">
                <Message text={text} />
              </p>
            ))}
          </div>
        )}
      </VirtualList>
    </div>
  );
}

export function gainsAccess({ changes }: Effect): boolean {
  return changes.some(({ widened }) => widened);
}
