import { Tooltip } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';
import { EdgeHeads } from '@/lib/drawing/svg/edge-styles';
import { HostContext, type Host } from '@/lib/session/host';
import { usePreferences } from '@/lib/session/preferences';
import { Toasts } from '../ui/toasts';

/** What every page needs around it: its host, the theme, tooltips and toasts. */
export function AppFrame({ host, children }: { host: Host; children: ReactNode }): ReactNode {
  const theme = usePreferences((preferences) => preferences.theme);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <Tooltip.Provider delayDuration={400}>
      <HostContext value={host}>
        <div className="flex h-dvh flex-col">{children}</div>
      </HostContext>
      <Toasts />
      {/* Once for the page: an arrowhead in a hidden view could not be used by another. */}
      <svg aria-hidden className="absolute size-0">
        <EdgeHeads />
      </svg>
    </Tooltip.Provider>
  );
}
