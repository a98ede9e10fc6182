import { useCallback, useSyncExternalStore } from 'react';
import { usePreferences } from '@/lib/session/preferences';

function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

export function useIsNarrow(): boolean {
  return useMedia('(max-width: 959px)');
}

export function useIsDark(): boolean {
  const theme = usePreferences((preferences) => preferences.theme);
  const systemIsDark = useMedia('(prefers-color-scheme: dark)');
  return theme === 'system' ? systemIsDark : theme === 'dark';
}
