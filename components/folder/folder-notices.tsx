import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { quote } from '@/lib/core/document/wording';
import { documentId } from '@/lib/core/language/document-id';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import type { SaveConflict } from '@/lib/backends/folder/protocol';
import type { Folder } from '@/lib/session/folder-page';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';

/** In full, since `quote` would cut off the end that tells a copy from its original. */
function quotePath(path: string): string {
  return `\`${path.replaceAll('`', '’')}\``;
}

function explain(conflict: SaveConflict): string {
  const path = quotePath(conflict.path);
  switch (conflict.kind) {
    case 'both-edited':
      return `${path} changed on disk while you edited it. It has your text, and the other text is kept as ${quotePath(conflict.copy)}. Take what you need from that, then delete it.`;
    case 'saved-beside':
      return `${path} holds other text on disk, and is untouched. Yours is saved as ${quotePath(conflict.copy)}.`;
    case 'deleted-on-disk':
      return `${path} was deleted on disk while you edited it. It is back, with your text.`;
    case 'edited-on-disk':
      return `${path} changed on disk while you deleted it, so it is kept.`;
  }
}

function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <div tabIndex={lines.length > 1 ? 0 : undefined} className="max-h-24 overflow-auto">
      {lines.map((line, index) => (
        <p key={index}>
          <Message text={line} />
        </p>
      ))}
    </div>
  );
}

/** Stays until it is dismissed, since it says where text went. */
export function ConflictNotice({ folder: { store, session } }: { folder: Folder }): ReactNode {
  const conflicts = useStore(store, (state) => state.conflicts);
  if (conflicts.length === 0) return null;
  const copy = conflicts.findLast((conflict) => conflict.copy)?.copy;
  const actions = (
    <>
      {copy && (
        <Button small onClick={() => session.open(documentId(copy, 0))}>
          Open the copy
        </Button>
      )}
      <Button small onClick={() => store.setState({ conflicts: [] })}>
        Dismiss
      </Button>
    </>
  );
  return (
    <Notice banner severity="warning" actions={actions}>
      <Lines lines={conflicts.map(explain)} />
    </Notice>
  );
}

export function UnreadNotice({ folder }: { folder: Folder }): ReactNode {
  const unread = useStore(folder.store, (state) => state.unread);
  const [dismissed, setDismissed] = useState<FileFault[]>();
  if (unread.length === 0 || unread === dismissed) return null;
  const dismiss = (
    <Button small onClick={() => setDismissed(unread)}>
      Dismiss
    </Button>
  );
  return (
    <Notice banner severity="info" actions={dismiss}>
      <Lines lines={unread.map(({ path, reason }) => `${quote(path)} is left out. ${reason}`)} />
    </Notice>
  );
}
