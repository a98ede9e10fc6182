import { useCallback, useState, type RefCallback } from 'react';
import { usePreferences } from '@/lib/store/preferences';
import { useIsNarrow } from '../ui/use-media';

/** Whether the Review pane can be seen. It stays mounted while folded, or under a maximised pane. */
export function useIsShown(): [ref: RefCallback<HTMLElement>, isShown: boolean] {
  const [hasSize, setHasSize] = useState(true);
  const isNarrow = useIsNarrow();
  const isCovered = usePreferences(({ maximised = 'review' }) => maximised !== 'review');
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setHasSize(element.clientWidth > 0));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, hasSize && (isNarrow || !isCovered)];
}
