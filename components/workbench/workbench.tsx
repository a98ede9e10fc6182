import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { openDialog } from '@/lib/store/dialogs';
import { useFolder } from '@/lib/store/folder/context';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { useShortcuts } from '../palette/use-shortcuts';
import { Button } from '../ui/button';
import { EmptyState, Notice } from '../ui/notice';
import { useIsNarrow } from '../ui/use-media';
import { AgentFilesOffer } from './agent-files-offer';
import { Dialogs } from './dialogs';
import { NarrowLayout } from './narrow-layout';
import { WideLayout } from './wide-layout';

function EmptyWorkspace(): ReactNode {
  const readOnly = useWorkspace((state) => state.readOnly);
  const folder = useFolder();
  return (
    <EmptyState
      icon={UsersRound}
      title={folder ? 'No manifests in this folder yet' : 'No roles yet'}
    >
      {folder && <AgentFilesOffer folder={folder} />}
      {!readOnly && (
        <>
          <p>Drop files or a folder on this page, paste a role, or start a new one.</p>
          <Button
            variant={folder ? 'outline' : 'primary'}
            icon={Plus}
            onClick={() => openDialog('new-role')}
          >
            New role
          </Button>
        </>
      )}
    </EmptyState>
  );
}

export function Workbench({ actions }: { actions: ServerActions }): ReactNode {
  const empty = useWorkspace((state) => state.files.size === 0);
  const failure = useWorkspace((state) => state.analysisFailure);
  useShortcuts();
  const Layout = useIsNarrow() ? NarrowLayout : WideLayout;
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      {failure && (
        <Notice banner severity="error">
          Checking has stopped: {failure}. Your text is not affected. Reload the page to start it
          again.
        </Notice>
      )}
      <div className="relative min-h-0 flex-1">{empty ? <EmptyWorkspace /> : <Layout />}</div>
      <Dialogs actions={actions} />
    </main>
  );
}
