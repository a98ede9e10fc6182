import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { filesAsZip } from '@/lib/core/export/download';
import { useSession, useWorkspace } from '@/lib/session/context';
import type { Folder } from '@/lib/session/folder-page';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';

export function SaveStatus({ label = 'Saved in this browser' }: { label?: string }): ReactNode {
  const failed = useWorkspace((state) => state.save.status === 'failed');
  return (
    <span
      className={`shrink-0 text-sm max-sm:hidden ${failed ? 'font-medium text-error' : 'text-muted'}`}
    >
      {failed ? 'Not saved' : label}
    </span>
  );
}

export function FolderSaveStatus({ folder }: { folder: Folder }): ReactNode {
  const saving = useStore(folder.store, (state) => state.saving);
  return <SaveStatus label={saving ? 'Saving…' : 'Saved on disk'} />;
}

export function SaveFailure({ onRetry }: { onRetry: () => void }): ReactNode {
  const session = useSession();
  const reason = useWorkspace(({ save }) => (save.status === 'failed' ? save.reason : undefined));
  if (!reason) return null;
  const actions = (
    <>
      <Button
        small
        icon={Download}
        onClick={() => saveFile(filesAsZip(session.state.files, session.state.name))}
      >
        Download all
      </Button>
      <Button small onClick={onRetry}>
        Try again
      </Button>
    </>
  );
  return (
    <Notice banner severity="error" actions={actions}>
      <strong className="font-semibold">Your changes are not being saved.</strong>{' '}
      <Message text={reason} /> Download your changes before you close this tab.
    </Notice>
  );
}
