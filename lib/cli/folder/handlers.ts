import { basename } from 'node:path';
import {
  versionOf,
  type Answers,
  type Call,
  type RequestOf,
  type Synced,
} from '@/lib/server/folder-protocol';
import { agentFiles } from './agent-files';
import { showExport, writeExport } from './export-in-place';
import { readHead } from './head';
import type { Manifests } from './manifests';
import { saveAll } from './save';

export type Handlers = {
  [Name in Call]: (
    input: RequestOf<Name>,
    closed: AbortSignal,
  ) => Answers[Name] | Promise<Answers[Name]>;
};

const LONGEST_WAIT_MS = 20_000;

function sync(manifests: Manifests, { since, saves, late = false }: RequestOf<'sync'>): Synced {
  const { conflicts, refused } = saveAll(manifests, saves, late);
  const sent = new Map(saves.map(({ path, text }) => [path, text]));
  const changes = [...new Set([...manifests.changedSince(since), ...sent.keys()])]
    .map((path) => ({ path, text: manifests.files.get(path) }))
    .filter(({ path, text }) => !sent.has(path) || sent.get(path) !== text);
  return { revision: manifests.revision, changes, conflicts, refused, unread: manifests.unread };
}

/** Resolves when the workspace has changed, the caller has left, or a while has passed. */
function nextChange(manifests: Manifests, closed: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      manifests.listeners.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    manifests.listeners.add(finish);
    closed.addEventListener('abort', finish);
  });
}

export function folderHandlers(manifests: Manifests): Handlers {
  const { root } = manifests.folder;
  return {
    open: () => {
      manifests.scan();
      const { revision, files, unread } = manifests;
      const name = basename(root) || root;
      return { id: `folder-${versionOf(root)}`, name, root, revision, files: [...files], unread };
    },
    sync: (input) => sync(manifests, input),
    wait: async ({ since }, closed) => {
      if (manifests.revision === since) await nextChange(manifests, closed);
      // Network and container mounts may report no changes at all.
      if (manifests.revision === since && !closed.aborted) manifests.scan();
      return { revision: manifests.revision };
    },
    'plan-export': (input) => showExport(manifests, input),
    'write-export': (input) => writeExport(manifests, input),
    head: () => readHead(manifests),
    'agent-files': () => agentFiles(manifests.folder),
  };
}
