import { useEffect } from 'react';
import { useSession } from '@/lib/session/context';

/**
 * After an edit, another row's button may be under the pointer. So the second click of a double
 * click does nothing if the first has changed the text, unless its button is marked `data-repeats`.
 */
export function useSingleEdits(): void {
  const session = useSession();
  useEffect(() => {
    let before = session.state.files;
    const onClick = (event: globalThis.MouseEvent): void => {
      if (event.detail <= 1) before = session.state.files;
      const isButton =
        event.target instanceof Element &&
        event.target.closest('button:not([data-repeats], [role=switch])');
      if (!isButton || session.state.files === before) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', onClick, { capture: true });
    return () => removeEventListener('click', onClick, { capture: true });
  }, [session]);
}
