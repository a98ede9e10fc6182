import { Plus, Upload, UsersRound } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { useFolder } from '@/lib/session/folder-context';
import { useShortcuts } from '../palette/use-shortcuts';
import { Button } from '../ui/button';
import { setImportMenuOpen } from '../ui/import-menu-state';
import { LeftOutButton } from '../ui/left-out-button';
import { EmptyState, Notice } from '../ui/notice';
import { loadRemainingParts } from '../ui/on-demand';
import { CheckingProgress } from './checking-progress';
import { Dialogs } from './dialogs';
import { GeneratedNotices } from './generated-notices';
import { Layout } from './layout';
import { useSingleEdits } from './use-single-edits';
import { useViewAddress } from './use-view-address';

/** By then the first screen is usually complete. */
const SETTLED_MS = 3000;

function EmptyWorkspace(): ReactNode {
  const readOnly = useWorkspace((state) => state.readOnly);
  const folder = useFolder();
  return (
    <EmptyState icon={UsersRound} title={folder ? 'No agents in this folder yet' : 'No roles yet'}>
      <LeftOutButton />
      {!readOnly && (
        <>
          <p>Drop files or a folder on this page, paste a role, or start a new one.</p>
          <div className="flex gap-2">
            <Button
              variant={folder ? 'outline' : 'primary'}
              icon={Plus}
              onClick={() => openDialog('new-role')}
            >
              New item
            </Button>
            <Button icon={Upload} onClick={() => setImportMenuOpen(true)}>
              Import
            </Button>
          </div>
        </>
      )}
    </EmptyState>
  );
}

export function Workbench(): ReactNode {
  const empty = useWorkspace(
    (state) =>
      state.files.size === 0 || (state.analysed === state.files && state.roles.length === 0),
  );
  const failure = useWorkspace((state) => state.analysisFailure);
  useShortcuts();
  useViewAddress();
  useSingleEdits();
  useEffect(() => {
    const timer = setTimeout(() => void loadRemainingParts(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <main className="flex min-h-0 flex-1 flex-col max-[960px]:[body:has([data-sonner-toast])_&]:pb-17">
      {failure && (
        <Notice banner severity="error">
          Checking has stopped: {failure}. Your text is not affected. Reload the page to start it
          again.
        </Notice>
      )}
      <GeneratedNotices />
      <div className="relative min-h-0 flex-1">
        {empty ? <EmptyWorkspace /> : <Layout />}
        <CheckingProgress />
      </div>
      <Dialogs />
    </main>
  );
}
