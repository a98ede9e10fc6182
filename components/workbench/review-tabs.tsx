import { Ellipsis } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { REVIEW_TABS, showReview, usePreferences, type ReviewTab } from '@/lib/session/preferences';
import { IconButton } from '../ui/button';
import { Menu, MenuChoices } from '../ui/menu';
import { useSize } from '../ui/use-size';

const PIXELS = { letter: 6.7, gap: 12, menu: 28 };

type Tab = (typeof REVIEW_TABS)[number];

function widthOf(tabs: readonly Tab[]): number {
  return tabs.reduce((sum, [, label]) => sum + label.length * PIXELS.letter + PIXELS.gap, 0);
}

/** As many as fit, from the left, and always the current one. */
function fitting(room: number, current: ReviewTab, isWanted: (tab: ReviewTab) => boolean): Tab[] {
  const shown = REVIEW_TABS.filter(([tab]) => tab === current || isWanted(tab));
  const available =
    widthOf(REVIEW_TABS) <= room && shown.length === REVIEW_TABS.length ? room : room - PIXELS.menu;
  while (shown.length > 1 && widthOf(shown) > available)
    shown.splice(
      shown.findLastIndex(([tab]) => tab !== current),
      1,
    );
  return shown;
}

export function ReviewTabs(): ReactNode {
  const current = usePreferences((preferences) => preferences.reviewTab);
  // The others are about manifests, and wait in the menu until there are some.
  const hasManifests = useWorkspace(({ roles }) => roles.some(({ base }) => !base));
  const isWanted = (tab: ReviewTab): boolean =>
    hasManifests || tab === 'graph' || tab === 'preview';
  const strip = useRef<HTMLDivElement>(null);
  const shown = fitting(useSize(strip).width, current, isWanted);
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
