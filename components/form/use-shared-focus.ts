import { useEffect, type FocusEvent, type RefObject } from 'react';
import { formatPath, type Path } from '@/lib/core/document/value';
import { useSession, useWorkspace } from '@/lib/store/context';

/** The field for `path`, or the nearest one around it. */
function findField(form: HTMLElement, path: Path): HTMLElement | undefined {
  if (path.length === 0) return undefined;
  const field = form.querySelector<HTMLElement>(`[data-field="${CSS.escape(formatPath(path))}"]`);
  return field ?? findField(form, path.slice(0, -1));
}

/** Marks the field that another view points at, and returns the handler that points back. */
export function useSharedFocus(
  form: RefObject<HTMLElement | null>,
  id: string,
): (event: FocusEvent) => void {
  const session = useSession();
  const focus = useWorkspace((state) => state.focus);

  useEffect(() => {
    if (!form.current || focus?.id !== id || focus.source === 'form') return;
    const field = findField(form.current, focus.path);
    field?.setAttribute('data-current', '');
    field?.scrollIntoView({ block: 'nearest' });
    return () => field?.removeAttribute('data-current');
  }, [form, focus, id]);

  return ({ target }) => {
    const path = target.closest<HTMLElement>('[data-path]')?.dataset.path;
    if (path && target.matches('input, textarea, select')) {
      session.reveal({ id, path: JSON.parse(path) as Path, source: 'form' });
    }
  };
}
