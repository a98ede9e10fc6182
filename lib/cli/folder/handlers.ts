import { basename } from 'node:path';
import { openedAnswer, syncedAnswer } from '@/lib/backends/folder/disk/answers';
import type { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import { saveAll } from '@/lib/backends/folder/disk/save';
import { versionOf, type Answers, type Call, type RequestOf } from '@/lib/backends/folder/protocol';
import { withLock } from '../writing/write-files';
import { showExport, writeExport } from './export-in-place';
import { readHead } from './head';
import { NodeDisk } from './node-disk';
import { runAgent } from './run-agent';

export type Handlers = {
  [Name in Call]: (
    input: RequestOf<Name>,
    closed: AbortSignal,
  ) => Answers[Name] | Promise<Answers[Name]>;
};

const LONGEST_WAIT_MS = 20_000;

/** Resolves when the workspace has changed, the caller has left, or a while has passed. */
function nextChange(workspace: FolderFiles<NodeDisk>, closed: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      workspace.listeners.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    workspace.listeners.add(finish);
    closed.addEventListener('abort', finish);
  });
}

export function folderHandlers(workspace: FolderFiles<NodeDisk>): Handlers {
  const { root } = workspace.disk.folder;
  return {
    open: () => {
      workspace.scan();
      return openedAnswer(workspace, {
        id: `folder-${versionOf(root)}`,
        name: basename(root) || root,
        root,
      });
    },
    sync: (input) => {
      const save = (): ReturnType<typeof saveAll> =>
        saveAll(workspace, input.saves, input.late ?? false);
      return syncedAnswer(workspace, input, input.saves.length > 0 ? withLock(root, save) : save());
    },
    wait: async ({ since }, closed) => {
      if (workspace.revision === since) await nextChange(workspace, closed);
      // Network and container mounts may report no changes at all.
      if (workspace.revision === since && !closed.aborted) workspace.scan();
      return { revision: workspace.revision };
    },
    'plan-export': (input) => showExport(workspace, input),
    'write-export': (input) => withLock(root, () => writeExport(workspace, input)),
    head: () => readHead(workspace),
    run: (input, closed) => runAgent(workspace, input, closed),
  };
}
