import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog';
import { Keys } from '../ui/keys';
import { COMMANDS } from './commands';
import { PALETTE_KEYS } from './use-shortcuts';

const GROUPS = {
  Anywhere: [
    ['Search or run', PALETTE_KEYS],
    ['Undo', 'Mod+Z'],
    ['Redo', 'Mod+Shift+Z'],
    ...COMMANDS.flatMap(({ label, keys }) => (keys ? [[label, keys]] : [])),
  ],
  'In the text': [
    ['Complete', 'Ctrl+Space'],
    ['Take a suggestion', 'Tab'],
    ['Fix', 'Mod+.'],
    ['Go to definition', 'F12'],
    ['Outline', 'Mod+Shift+O'],
    ['Find', 'Mod+F'],
    ['Let Tab leave the text', 'Ctrl+M'],
  ],
};

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="Every command is also in the search."
      onClose={onClose}
    >
      <div
        tabIndex={0}
        className="grid shrink-0 gap-x-8 gap-y-3 outline-offset-4 sm:grid-cols-[auto_auto]"
      >
        {Object.entries(GROUPS).map(([title, rows]) => (
          <section key={title}>
            <h3 className="mb-1 font-semibold">{title}</h3>
            {rows.map(([label, keys = '']) => (
              <p key={label} className="flex min-h-6.5 items-center justify-between gap-2">
                {label}
                <Keys keys={keys} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
