import { createStore } from 'zustand/vanilla';
import { folderBackend, type FolderBackend } from '@/lib/backends/folder/folder-backend';
import { folderClient, type FolderClient } from '@/lib/backends/folder/folder-client';
import { FOLDER_KEY, pickedFolderClient } from '@/lib/backends/folder/picked/pick-folder';
import { SECRET_KEY } from '@/lib/backends/folder/protocol';
import { errorMessage } from '@/lib/core/document/wording';
import { startSession, type RunningSession } from './start-session';

const NO_SECRET =
  'This address lacks its secret. Run `rolesmith serve DIR`, and open the whole address that it prints, with the part after the `#`.';

/** A folder on disk, open as the workspace. */
export interface Folder extends RunningSession, Pick<FolderBackend, 'root' | 'store' | 'flush'> {
  client: FolderClient;
  /** `rolesmith serve` holds it, and so can also ask git, and export into it. */
  isServed: boolean;
}

interface PageState {
  folder?: Folder;
  failure?: string;
}

async function openFolder({ search, hash }: Location): Promise<Folder> {
  const pickedId = new URLSearchParams(search).get(FOLDER_KEY);
  const secret = new URLSearchParams(hash.slice(1)).get(SECRET_KEY);
  if (pickedId === null && !secret) throw new Error(NO_SECRET);
  const client =
    pickedId === null ? folderClient(secret ?? '') : await pickedFolderClient(pickedId);
  const backend = await folderBackend(client);
  const { root, store, flush } = backend;
  return { ...startSession(backend), root, store, flush, client, isServed: pickedId === null };
}

/** The folder that the page's address opens, or why there is none. */
export class FolderPage {
  readonly store = createStore<PageState>(() => ({}));
  private attempts = 0;

  async open(address: Location): Promise<void> {
    this.close();
    const attempt = this.attempts;
    try {
      const folder = await openFolder(address);
      if (attempt === this.attempts) this.store.setState({ folder });
      else await folder.close();
    } catch (error) {
      if (attempt === this.attempts) this.store.setState({ failure: errorMessage(error) });
    }
  }

  close(): void {
    this.attempts++;
    void this.store.getState().folder?.close();
    this.store.setState({}, true);
  }
}
