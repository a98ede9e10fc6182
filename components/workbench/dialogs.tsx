import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { closeDialog, useDialog } from '@/lib/session/dialogs';
import { ConnectDialog } from '../graph/connect-dialog';
import { Palette } from '../palette/palette';
import { LeftOutDialog } from '../roles/left-out-dialog';
import { NewChildDialog } from '../roles/new-child-dialog';
import { NewRoleDialog } from '../roles/new-role-dialog';
import { RenameDialog } from '../roles/rename-dialog';
import { onDemand } from '../ui/on-demand';
import { ViewBoundary } from '../ui/view-boundary';

// Those that are typed into at once are imported above, since a keystroke would not wait for them.
const CompareDialog = onDemand(
  async () => (await import('../changes/compare-dialog')).CompareDialog,
);
const ExportDialog = onDemand(async () => (await import('../export/export-dialog')).ExportDialog);
const EditManyDialog = onDemand(
  async () => (await import('../edit-many/edit-many-dialog')).EditManyDialog,
);
const TakeBackDialog = onDemand(
  async () => (await import('../roles/take-back-dialog')).TakeBackDialog,
);
const ExtractDialog = onDemand(
  async () => (await import('../extract/extract-dialog')).ExtractDialog,
);
const HistoryDialog = onDemand(
  async () => (await import('../history/history-dialog')).HistoryDialog,
);
const ShortcutsDialog = onDemand(
  async () => (await import('../palette/shortcuts-dialog')).ShortcutsDialog,
);
const PublishDialog = onDemand(
  async () => (await import('../registry/publish-dialog')).PublishDialog,
);
const ConvertDialog = onDemand(async () => (await import('../roles/convert-dialog')).ConvertDialog);
const ReferencesDialog = onDemand(
  async () => (await import('../roles/references-dialog')).ReferencesDialog,
);
const ShareDialog = onDemand(async () => (await import('../share/share-dialog')).ShareDialog);

export function Dialogs(): ReactNode {
  const { open, roleId } = useDialog();
  const role = useWorkspace(({ roles, openId }) =>
    roles.find(({ id }) => id === (roleId ?? openId)),
  );
  return (
    <ViewBoundary key={open}>
      {open === 'new-role' && <NewRoleDialog onClose={closeDialog} />}
      {open === 'export' && <ExportDialog onClose={closeDialog} />}
      {open === 'extract' && <ExtractDialog onClose={closeDialog} />}
      {open === 'edit-many' && <EditManyDialog onClose={closeDialog} />}
      {open === 'left-out' && <LeftOutDialog onClose={closeDialog} />}
      {open === 'take-back' && role && <TakeBackDialog role={role} onClose={closeDialog} />}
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
