import { useEffect } from 'react';
import { useSession } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { useHasServer } from '@/lib/session/host';
import { attempt } from '../ui/toasts';
import { COMMANDS, isAvailable } from './commands';

export const PALETTE_KEYS = 'Mod+K';

function keysOf(event: KeyboardEvent): string {
  if (event.key === '?' && !event.ctrlKey && !event.altKey) return '?';
  const key = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? event.key;
  const held = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.shiftKey && 'Shift',
    event.altKey && 'Alt',
  ];
  return [...held.filter(Boolean), key].join('+');
}

export function useShortcuts(): void {
  const session = useSession();
  const hasServer = useHasServer();
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const keys = keysOf(event);
      const within = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      // `?` is a character, and so on a Mac is Alt with a key, as in Alt+3 for `#`.
      const typesCharacter =
        keys === '?' ||
        (event.altKey && event.key.length === 1 && !keys.endsWith(event.key.toUpperCase())) ||
        event.key === 'Dead';
      // In the editor F2 and F12 act on the name at the cursor.
      const isEditors = /F\d/.test(keys) && within('.monaco-editor');
      if (
        within('[role=dialog]') ||
        isEditors ||
        (typesCharacter && within('input, textarea, .monaco-editor'))
      )
        return;

      const command = COMMANDS.find(
        (candidate) => candidate.keys === keys && isAvailable(candidate, session, hasServer),
      );
      if (!command && keys !== PALETTE_KEYS) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(() => (command ? command.run(session) : openDialog('palette')));
    };
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  }, [session, hasServer]);
}
