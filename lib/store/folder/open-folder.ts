import { deepEqual } from 'fast-equals';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import type { SaveConflict } from '@/lib/server/folder-protocol';
import { openDatabase } from '@/lib/storage/database';
import { Snapshots } from '@/lib/storage/snapshots';
import type { Session } from '../session';
import { startSession } from '../start-session';
import { guardUnload } from '../stored-session';
import type { FolderClient } from './folder-client';
import { FolderJournal } from './folder-journal';
import { FolderSync } from './folder-sync';
import { keepView, recallView } from './folder-view';
import { followDisk } from './follow-disk';

export interface FolderState {
  saving: boolean;
  /** Those that the user has not dismissed. */
  conflicts: SaveConflict[];
  unread: FileFault[];
}

/** A folder on disk, open as the workspace. */
export interface Folder {
  root: string;
  session: Session;
  store: StoreApi<FolderState>;
  client: FolderClient;
  sync: FolderSync;
  close: () => void;
}

export async function openFolder(client: FolderClient): Promise<Folder> {
  const first = await client('open', {});
  const journal = new FolderJournal(first.id);
  const replayed = await journal.replay(client, first.revision);
  const opened = replayed ? await client('open', {}) : first;
  const { id, name, root, unread } = opened;
  // Only History needs the browser's storage, so the folder opens without it too.
  const database = await openDatabase().catch(() => undefined);

  const conflicts = replayed?.conflicts ?? [];
  const store = createStore<FolderState>(() => ({ saving: false, conflicts, unread }));
  const { session, stop } = startSession({
    ...recallView(id),
    isOnDisk: true,
    workspaceId: id,
    name,
    files: new Map(opened.files),
    survey: opened.survey,
    snapshots: database && new Snapshots(database, id),
    onChange: (changes) => sync.save(changes),
  });
  const sync = new FolderSync(client, opened, {
    onState: (save, saving) => {
      if (!saving) journal.clear();
      if (!deepEqual(save, session.state.save)) session.store.setState({ save });
      store.setState({ saving });
    },
    onDiskChanges: (changes) => session.receive(changes),
    onNews: (news) => {
      session.setSurvey(news.survey);
      if (!deepEqual(news.leftOut, session.state.leftOut))
        session.store.setState({ leftOut: news.leftOut });
      store.setState((state) => ({
        conflicts: [...state.conflicts, ...news.conflicts],
        unread: deepEqual(news.unread, state.unread) ? state.unread : news.unread,
      }));
    },
  });
  session.store.setState({ leftOut: opened.leftOut });
  if (replayed) sync.adopt(replayed.unsaved);
  keepView(id, session);

  const secure = (): boolean => {
    const saves = sync.sendLast();
    // The journal serves only this browser at this port, so a failing save is still worth a question.
    return saves.length === 0 || (journal.write(saves) && sync.failure === undefined);
  };
  const unguard = guardUnload(secure);
  const unfollow = followDisk(client, sync);
  const close = (): void => {
    secure();
    unguard();
    unfollow();
    sync.stop();
    stop();
  };
  return { root, session, store, client, sync, close };
}
