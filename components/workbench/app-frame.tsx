import { Tooltip } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';
import { EdgeHeads } from '@/lib/drawing/svg/edge-styles';
import { usePreferences } from '@/lib/store/preferences';
import { Toasts } from '../ui/toasts';

/** What every page needs around it: the theme, tooltips and toasts. */
export function AppFrame({ children }: { children: ReactNode }): ReactNode {
  const theme = usePreferences((preferences) => preferences.theme);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <Tooltip.Provider delayDuration={400}>
      <div className="flex h-dvh flex-col">{children}</div>
      <Toasts />
      {/* Once for the page: an arrowhead in a hidden view could not be used by another. */}
      <svg aria-hidden className="absolute size-0">
        <EdgeHeads />
      </svg>
    </Tooltip.Provider>
  );
}
