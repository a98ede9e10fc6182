import { useEffect } from 'react';
import { showView, useView, VIEWS, type View } from '@/lib/session/view';

function viewInAddress(): View | undefined {
  const named = new URLSearchParams(location.search).get('view');
  return VIEWS.find(([view]) => view === named)?.[0];
}

/** Gives each view an address, so that Back and Forward go between them. */
export function useViewAddress(): void {
  useEffect(() => {
    const first = useView.getState().view;
    const follow = (): void => showView(viewInAddress() ?? first);
    follow();
    const unsubscribe = useView.subscribe(({ view, workspaceId }, previous) => {
      if (view === (viewInAddress() ?? first) && workspaceId === previous.workspaceId) return;
      const address = new URL(location.href);
      // Another workspace starts in a view of its own, which the address must not overrule.
      if (workspaceId !== previous.workspaceId) {
        address.searchParams.delete('view');
        return history.replaceState(null, '', address);
      }
      if (viewInAddress() === undefined) {
        address.searchParams.set('view', previous.view);
        history.replaceState(null, '', address);
      }
      address.searchParams.set('view', view);
      history.pushState(null, '', address);
    });
    addEventListener('popstate', follow);
    return () => {
      unsubscribe();
      removeEventListener('popstate', follow);
    };
  }, []);
}
