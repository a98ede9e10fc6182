import { basename } from 'node:path';
import {
  versionOf,
  type Answers,
  type Call,
  type RequestOf,
  type Synced,
} from '@/lib/server/folder-protocol';
import { showExport, writeExport } from './export-in-place';
import type { FolderFiles } from './folder-files';
import { readHead } from './head';
import { saveAll } from './save';

export type Handlers = {
  [Name in Call]: (
    input: RequestOf<Name>,
    closed: AbortSignal,
  ) => Answers[Name] | Promise<Answers[Name]>;
};

const LONGEST_WAIT_MS = 20_000;

function sync(workspace: FolderFiles, { since, saves, late = false }: RequestOf<'sync'>): Synced {
  const { conflicts, refused } = saveAll(workspace, saves, late);
  const sent = new Map(saves.map(({ path, text }) => [path, text]));
  const changes = [...new Set([...workspace.changedSince(since), ...sent.keys()])]
    .map((path) => ({ path, text: workspace.files.get(path) }))
    .filter(({ path, text }) => !sent.has(path) || sent.get(path) !== text);
  return {
    revision: workspace.revision,
    changes,
    conflicts,
    refused,
    unread: workspace.unread,
    leftOut: workspace.leftOut,
    survey: workspace.survey,
  };
}

/** Resolves when the workspace has changed, the caller has left, or a while has passed. */
function nextChange(workspace: FolderFiles, closed: AbortSignal): Promise<void> {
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

export function folderHandlers(workspace: FolderFiles): Handlers {
  const { root } = workspace.folder;
  return {
    open: () => {
      workspace.scan();
      const { revision, files, unread, leftOut, survey } = workspace;
      const name = basename(root) || root;
      return {
        id: `folder-${versionOf(root)}`,
        name,
        root,
        revision,
        files: [...files],
        unread,
        leftOut,
        survey,
      };
    },
    sync: (input) => sync(workspace, input),
    wait: async ({ since }, closed) => {
      if (workspace.revision === since) await nextChange(workspace, closed);
      // Network and container mounts may report no changes at all.
      if (workspace.revision === since && !closed.aborted) workspace.scan();
      return { revision: workspace.revision };
    },
    'plan-export': (input) => showExport(workspace, input),
    'write-export': (input) => writeExport(workspace, input),
    head: () => readHead(workspace),
  };
}
