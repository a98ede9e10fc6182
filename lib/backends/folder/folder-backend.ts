import { deepEqual } from 'fast-equals';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import type { Backend } from '../backend';
import { openDatabase } from '../browser/database';
import { Snapshots } from '../browser/snapshots';
import { guardUnload } from '../guard-unload';
import type { FolderClient } from './folder-client';
import { FolderJournal } from './folder-journal';
import { FolderSync } from './folder-sync';
import { recallView, rememberView } from './folder-view';
import { followDisk } from './follow-disk';
import type { SaveConflict } from './protocol';

export interface FolderState {
  saving: boolean;
  /** Those that the user has not dismissed. */
  conflicts: SaveConflict[];
  unread: FileFault[];
}

export interface FolderBackend extends Backend {
  root: string;
  store: StoreApi<FolderState>;
  /** Resolves once the edits so far are saved, to the reason why not, if there is one. */
  flush: () => Promise<string | undefined>;
}

/** A folder on disk, which `client` gets at through the server or through the browser. */
export async function folderBackend(client: FolderClient): Promise<FolderBackend> {
  const first = await client('open', {});
  const journal = new FolderJournal(first.id);
  const replayed = await journal.replay(client, first.revision);
  const opened = replayed ? await client('open', {}) : first;
  const { id, name, root, unread, survey, leftOut } = opened;
  // Only History needs the browser's storage, so the folder opens without it too.
  const database = await openDatabase().catch(() => undefined);
  const conflicts = replayed?.conflicts ?? [];
  const store = createStore<FolderState>(() => ({ saving: false, conflicts, unread }));
  let connected: FolderSync | undefined;

  const connect: Backend['connect'] = (listener) => {
    const sync = new FolderSync(client, opened, {
      onState(state, saving) {
        if (!saving) journal.clear();
        listener.onSaveState(state);
        store.setState({ saving });
      },
      onDiskChanges: (changes) => listener.onChanges(changes),
      onNews(news) {
        listener.onSurvey(news.survey, news.leftOut);
        store.setState((state) => ({
          conflicts: [...state.conflicts, ...news.conflicts],
          unread: deepEqual(news.unread, state.unread) ? state.unread : news.unread,
        }));
      },
    });
    connected = sync;
    if (replayed) sync.adopt(replayed.unsaved);

    const secure = (): boolean => {
      const saves = sync.sendLast();
      // The journal serves only this browser at this port, so a failing save is still worth a question.
      return saves.length === 0 || (journal.write(saves) && sync.failure === undefined);
    };
    const [unguard, unfollow] = [guardUnload(secure), followDisk(client, sync)];
    return {
      save: (changes) => sync.save(changes),
      remember: (view) => rememberView(id, view),
      retry: () => void sync.flush(),
      close() {
        secure();
        unguard();
        unfollow();
        sync.stop();
      },
    };
  };

  return {
    loaded: {
      ...recallView(id),
      id,
      name,
      files: new Map(opened.files),
      survey,
      leftOut,
      isOnDisk: true,
    },
    snapshots: database && new Snapshots(database, id),
    connect,
    root,
    store,
    async flush() {
      await connected?.flush();
      return connected?.failure;
    },
  };
}
