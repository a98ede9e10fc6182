import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { closeDialog, useDialog } from '@/lib/store/dialogs';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { CompareDialog } from '../changes/compare-dialog';
import { ExportDialog } from '../export/export-dialog';
import { ExtractDialog } from '../extract/extract-dialog';
import { ConnectDialog } from '../graph/connect-dialog';
import { HistoryDialog } from '../history/history-dialog';
import { Palette } from '../palette/palette';
import { ShortcutsDialog } from '../palette/shortcuts-dialog';
import { PublishDialog } from '../registry/publish-dialog';
import { ConvertDialog } from '../roles/convert-dialog';
import { NewChildDialog } from '../roles/new-child-dialog';
import { NewRoleDialog } from '../roles/new-role-dialog';
import { ReferencesDialog } from '../roles/references-dialog';
import { RenameDialog } from '../roles/rename-dialog';
import { ShareDialog } from '../share/share-dialog';
import { ViewBoundary } from '../ui/view-boundary';

export function Dialogs({ actions }: { actions: ServerActions }): ReactNode {
  const { open, roleId } = useDialog();
  const role = useWorkspace(({ roles, openId }) =>
    roles.find(({ id }) => id === (roleId ?? openId)),
  );
  return (
    <ViewBoundary key={open}>
      {open === 'new-role' && <NewRoleDialog onClose={closeDialog} />}
      {open === 'export' && <ExportDialog actions={actions} onClose={closeDialog} />}
      {open === 'extract' && <ExtractDialog onClose={closeDialog} />}
      {open === 'share' && <ShareDialog onClose={closeDialog} />}
      {open === 'share-comparison' && <ShareDialog comparison onClose={closeDialog} />}
      {open === 'publish' && <PublishDialog onClose={closeDialog} />}
      {open === 'compare' && <CompareDialog onClose={closeDialog} />}
      {open === 'connect' && role && <ConnectDialog role={role} onClose={closeDialog} />}
      {open === 'new-child' && role && <NewChildDialog parent={role} onClose={closeDialog} />}
      {open === 'convert' && role && <ConvertDialog role={role} onClose={closeDialog} />}
      {open === 'history' && <HistoryDialog onClose={closeDialog} />}
      {open === 'palette' && <Palette onClose={closeDialog} />}
      {open === 'shortcuts' && <ShortcutsDialog onClose={closeDialog} />}
      {open === 'rename' && role && <RenameDialog role={role} onClose={closeDialog} />}
      {open === 'references' && role && <ReferencesDialog role={role} onClose={closeDialog} />}
    </ViewBoundary>
  );
}
