import { useEffect, useRef, type RefObject } from 'react';

/** When the focused control of an element is removed, the element takes the focus instead of the page. */
export function useFocusRescue(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const body = element.current;
    if (!body) return;
    // Chromium blurs a control just before it removes it.
    const onFocusOut = ({ target, relatedTarget }: FocusEvent): void => {
      if (relatedTarget || !(target instanceof Element)) return;
      setTimeout(() => {
        const isLost = !target.isConnected && document.activeElement === document.body;
        if (isLost) body.focus({ preventScroll: true });
      });
    };
    body.addEventListener('focusout', onFocusOut);
    return () => body.removeEventListener('focusout', onFocusOut);
  }, []);
  return element;
}
