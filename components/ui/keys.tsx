import type { ReactNode } from 'react';

/** A shortcut such as `Mod+K`, where Mod is the system's usual key. */
export function Keys({ keys }: { keys: string }): ReactNode {
  const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return (
    <kbd className="rounded-sm border px-1 font-sans text-xs whitespace-nowrap text-muted">
      {keys.replace('Mod', isMac ? '⌘' : 'Ctrl')}
    </kbd>
  );
}
