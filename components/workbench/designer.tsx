'use client';

import { Link, Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { joinWords, quote } from '@/lib/core/document/wording';
import { SessionContext, useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { BrowserWorkspaces } from '@/lib/session/browser-workspaces';
import type { Host } from '@/lib/session/host';
import { ImportMenu, type ImportMenuProps } from '../import/import-menu';
import { notify } from '../ui/toasts';
import { AppFrame } from './app-frame';
import { HistoryButtons } from './history-buttons';
import { SaveFailure, SaveStatus } from './save-status';
import { BarButton, ExportButton, TopBar } from './top-bar';
import { Workbench } from './workbench';
import { WorkspaceMenu } from './workspace-menu';

function reportConflict(copies: string[]): void {
  notify(
    `Two tabs changed the same file at once. The earlier version is kept as ${joinWords(copies.map(quote))}.`,
  );
}

function ShareButton(): ReactNode {
  const empty = useWorkspace((state) => state.files.size === 0);
  return (
    <BarButton variant="primary" icon={Link} disabled={empty} onClick={() => openDialog('share')}>
      Share
    </BarButton>
  );
}

export function EditingButtons({ onOpen }: Pick<ImportMenuProps, 'onOpen'>): ReactNode {
  return (
    <>
      <HistoryButtons />
      <ImportMenu onOpen={onOpen} trigger={<BarButton icon={Upload}>Import</BarButton>} />
      <ExportButton />
      <ShareButton />
    </>
  );
}

/** The user's own workspaces, kept in the browser. */
export function Designer({ host }: { host: Host }): ReactNode {
  const [browser] = useState(() => new BrowserWorkspaces(reportConflict));
  const { opened, current } = useStore(browser.store);
  useEffect(() => void browser.start(), [browser]);

  return (
    <AppFrame host={host}>
      {opened && (
        <SessionContext key={current?.id} value={opened.session}>
          <TopBar place={<WorkspaceMenu browser={browser} />} status={<SaveStatus />}>
            <EditingButtons onOpen={current && ((files) => browser.openFiles(files))} />
          </TopBar>
          <SaveFailure onRetry={opened.retrySave} />
          <Workbench />
        </SessionContext>
      )}
    </AppFrame>
  );
}
