'use client';

import { FolderLock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { OpenedFiles } from '@/lib/core/workspace/opened-files';
import { openDatabase } from '@/lib/backends/browser/database';
import { SessionContext } from '@/lib/session/context';
import { FolderContext } from '@/lib/session/folder-context';
import { FolderPage, type Folder } from '@/lib/session/folder-page';
import { storeWorkspace, workspaceOf } from '@/lib/session/browser-workspaces';
import { useHost, type Host } from '@/lib/session/host';
import { FolderMenu } from '../folder/folder-menu';
import { ConflictNotice, UnreadNotice } from '../folder/folder-notices';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { EmptyState } from '../ui/notice';
import { askToInsist } from '../ui/toasts';
import { AppFrame } from './app-frame';
import { EditingButtons } from './designer';
import { FolderSaveStatus, SaveFailure } from './save-status';
import { TopBar } from './top-bar';
import { Workbench } from './workbench';

function ClosedFolder({ reason, onRetry }: { reason: string; onRetry: () => void }): ReactNode {
  return (
    <main className="flex-1">
      <h1 className="sr-only">Rolesmith</h1>
      <EmptyState icon={FolderLock} title="The folder cannot be opened">
        <p role="alert">
          <Message text={reason} />
        </p>
        <Button onClick={onRetry}>Try again</Button>
      </EmptyState>
    </main>
  );
}

/** Another repository must not land in this one, so it is kept in the browser and gets a tab of its own. */
async function openBeside(opened: OpenedFiles, home: string): Promise<void> {
  await storeWorkspace(await openDatabase(), workspaceOf(opened));
  askToInsist('The new workspace is not part of this folder.', 'Open it', () => window.open(home));
}

function OpenFolder({ folder }: { folder: Folder }): ReactNode {
  const { home } = useHost();
  return (
    <SessionContext value={folder.session}>
      <FolderContext value={folder}>
        <TopBar
          place={<FolderMenu folder={folder} />}
          status={<FolderSaveStatus folder={folder} />}
        >
          <EditingButtons onOpen={(opened) => openBeside(opened, home)} />
        </TopBar>
        <SaveFailure onRetry={folder.retrySave} />
        <ConflictNotice folder={folder} />
        <UnreadNotice folder={folder} />
        <Workbench />
      </FolderContext>
    </SessionContext>
  );
}

/** A folder that `rolesmith serve DIR` or the browser opened, with every edit saved to its files. */
export function FolderDesigner({ host }: { host: Host }): ReactNode {
  const [page] = useState(() => new FolderPage());
  const { folder, failure } = useStore(page.store);
  useEffect(() => {
    // The address of a restarted server differs only in its fragment, and so loads no new page.
    const open = (): void => void page.open(location);
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      page.close();
    };
  }, [page]);

  return (
    <AppFrame host={host}>
      {failure && <ClosedFolder reason={failure} onRetry={() => void page.open(location)} />}
      {folder && <OpenFolder folder={folder} />}
    </AppFrame>
  );
}
