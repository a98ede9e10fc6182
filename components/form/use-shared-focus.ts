import { useEffect, type FocusEvent, type RefObject } from 'react';
import { formatPath, type Path } from '@/lib/core/document/value';
import { useSession } from '@/lib/session/context';
import type { Focus } from '@/lib/session/state';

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

  // By subscription, since rendering the whole form at each move of the cursor would be wasteful.
  useEffect(() => {
    let marked: HTMLElement | undefined;
    const mark = (focus: Focus | undefined): void => {
      const isElsewhere = focus?.id === id && focus.source !== 'form';
      const field = form.current && isElsewhere ? findField(form.current, focus.path) : undefined;
      if (field !== marked) marked?.removeAttribute('data-current');
      if (field !== marked || focus?.source === 'link') field?.scrollIntoView({ block: 'nearest' });
      field?.setAttribute('data-current', '');
      marked = field;
    };
    mark(session.state.focus);
    // A collapsed section opens for the field in the render that this change starts.
    return session.store.subscribe(({ focus }, previous) => {
      if (focus !== previous.focus) requestAnimationFrame(() => mark(focus));
    });
  }, [form, session, id]);

  return ({ target }) => {
    const path = target.closest<HTMLElement>('[data-path]')?.dataset.path;
    if (path && target.matches('input, textarea, select')) {
      session.reveal({ id, path: JSON.parse(path) as Path, source: 'form' });
    }
  };
}
