import { Ellipsis } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { REVIEW_TABS, showReview, usePreferences, type ReviewTab } from '@/lib/store/preferences';
import { IconButton } from '../ui/button';
import { Menu, MenuChoices } from '../ui/menu';
import { useSize } from '../ui/use-size';

const PIXELS = { letter: 6.7, gap: 12, menu: 28 };

type Tab = (typeof REVIEW_TABS)[number];

function widthOf(tabs: readonly Tab[]): number {
  return tabs.reduce((sum, [, label]) => sum + label.length * PIXELS.letter + PIXELS.gap, 0);
}

/** As many as fit, from the left, and always the current one. */
function fitting(room: number, current: ReviewTab): Tab[] {
  const shown = [...REVIEW_TABS];
  const available = widthOf(shown) <= room ? room : room - PIXELS.menu;
  while (shown.length > 1 && widthOf(shown) > available)
    shown.splice(
      shown.findLastIndex(([tab]) => tab !== current),
      1,
    );
  return shown;
}

export function ReviewTabs(): ReactNode {
  const current = usePreferences((preferences) => preferences.reviewTab);
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const strip = useRef<HTMLDivElement>(null);
  const shown = fitting(useSize(strip).width, current);
  return (
    <div ref={strip} className="flex h-full min-w-0 flex-1 items-center gap-3">
      {shown.map(([tab, label]) => (
        <button
          key={tab}
          type="button"
          aria-pressed={tab === current}
          onClick={() => showReview(tab)}
          className="relative h-full font-semibold text-muted hover:text-ink aria-pressed:text-ink aria-pressed:shadow-[inset_0_-2px_var(--color-accent)]"
        >
          {label}
          {tab === 'changes' && comparing && (
            <span className="absolute top-2 -right-1.5 size-1.5 rounded-full bg-accent" />
          )}
        </button>
      ))}
      {shown.length < REVIEW_TABS.length && (
        <Menu trigger={<IconButton icon={Ellipsis} label="More views" className="-ml-1.5" />}>
          <MenuChoices value={current} choices={REVIEW_TABS} onChange={showReview} />
        </Menu>
      )}
    </div>
  );
}
