'use client';

import { FolderLock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { OpenedFiles } from '@/lib/core/workspace/opened-files';
import { openDatabase } from '@/lib/storage/database';
import { SessionContext } from '@/lib/store/context';
import { FolderContext } from '@/lib/store/folder/context';
import { FolderPage } from '@/lib/store/folder/folder-page';
import type { Folder } from '@/lib/store/folder/open-folder';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { storeWorkspace, workspaceOf } from '@/lib/store/browser-workspaces';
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
async function openBeside(opened: OpenedFiles): Promise<void> {
  await storeWorkspace(await openDatabase(), workspaceOf(opened));
  askToInsist('The new workspace is not part of this folder.', 'Open it', () => window.open('/'));
}

function OpenFolder({ folder, actions }: { folder: Folder; actions: ServerActions }): ReactNode {
  return (
    <SessionContext value={folder.session}>
      <FolderContext value={folder}>
        <TopBar
          place={<FolderMenu folder={folder} />}
          status={<FolderSaveStatus folder={folder} />}
        >
          <EditingButtons onOpen={openBeside} />
        </TopBar>
        <SaveFailure onRetry={() => void folder.sync.flush()} />
        <ConflictNotice folder={folder} />
        <UnreadNotice folder={folder} />
        <Workbench actions={actions} />
      </FolderContext>
    </SessionContext>
  );
}

/** The folder that `rolesmith serve DIR` opened, with every edit saved to its files. */
export function FolderDesigner({ actions }: { actions: ServerActions }): ReactNode {
  const [page] = useState(() => new FolderPage());
  const { folder, failure } = useStore(page.store);
  useEffect(() => {
    // The address of a restarted server differs only in its fragment, and so loads no new page.
    const open = (): void => void page.open(location.hash);
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      page.close();
    };
  }, [page]);

  return (
    <AppFrame>
      {failure && <ClosedFolder reason={failure} onRetry={() => void page.open(location.hash)} />}
      {folder && <OpenFolder folder={folder} actions={actions} />}
    </AppFrame>
  );
}
