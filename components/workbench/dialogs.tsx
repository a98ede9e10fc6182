import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { closeDialog, useDialog } from '@/lib/store/dialogs';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { Palette } from '../palette/palette';
import { onDemand } from '../ui/on-demand';
import { ViewBoundary } from '../ui/view-boundary';

const CompareDialog = onDemand(
  async () => (await import('../changes/compare-dialog')).CompareDialog,
);
const ExportDialog = onDemand(async () => (await import('../export/export-dialog')).ExportDialog);
const ExtractDialog = onDemand(
  async () => (await import('../extract/extract-dialog')).ExtractDialog,
);
const ConnectDialog = onDemand(async () => (await import('../graph/connect-dialog')).ConnectDialog);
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
const NewChildDialog = onDemand(
  async () => (await import('../roles/new-child-dialog')).NewChildDialog,
);
const NewRoleDialog = onDemand(
  async () => (await import('../roles/new-role-dialog')).NewRoleDialog,
);
const ReferencesDialog = onDemand(
  async () => (await import('../roles/references-dialog')).ReferencesDialog,
);
const RenameDialog = onDemand(async () => (await import('../roles/rename-dialog')).RenameDialog);
const ShareDialog = onDemand(async () => (await import('../share/share-dialog')).ShareDialog);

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
