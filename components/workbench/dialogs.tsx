import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { ExportDialog } from '../export/export-dialog';
import { ExtractDialog } from '../extract/extract-dialog';
import { NewRoleDialog } from '../roles/new-role-dialog';
import { ShareDialog } from '../share/share-dialog';

type DialogId = 'new-role' | 'export' | 'share' | 'extract';

const useDialog = create<{ open?: DialogId }>(() => ({}));

export function openDialog(open: DialogId): void {
  useDialog.setState({ open });
}

function close(): void {
  useDialog.setState({ open: undefined });
}

export function Dialogs({ actions }: { actions: ServerActions }): ReactNode {
  const open = useDialog((state) => state.open);
  return (
    <>
      {open === 'new-role' && <NewRoleDialog onClose={close} />}
      {open === 'export' && <ExportDialog actions={actions} onClose={close} />}
      {open === 'extract' && <ExtractDialog onClose={close} />}
      {open === 'share' && <ShareDialog onClose={close} />}
    </>
  );
}
