import { useEffect, useState } from 'react';
import type { RoleDetail } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';

const REST_MS = 200;

/**
 * The open role, held back while it is being typed in the text editor: laying the form out again
 * costs more than the keystroke itself. It catches up at a pause, or when the focus moves.
 */
export function useCalmDetail(): RoleDetail | undefined {
  const { store } = useSession();
  const [held, setHeld] = useState<RoleDetail>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const release = (): void => setHeld(undefined);
    const unsubscribe = store.subscribe(({ files, detail }, previous) => {
      if (files === previous.files) return;
      clearTimeout(timer);
      if (!document.activeElement?.closest('.monaco-editor')) return release();
      setHeld((earlier) => earlier ?? detail);
      timer = setTimeout(release, REST_MS);
    });
    addEventListener('focusin', release);
    return () => {
      unsubscribe();
      clearTimeout(timer);
      removeEventListener('focusin', release);
    };
  }, [store]);
  return useWorkspace(({ detail }) => (held && held.id === detail?.id ? held : detail));
}
