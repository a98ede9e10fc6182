import { createStore } from 'zustand/vanilla';
import { errorMessage } from '@/lib/core/document/wording';
import { SECRET_KEY } from '@/lib/server/folder-protocol';
import { folderClient } from './folder-client';
import { openFolder, type Folder } from './open-folder';

const NO_SECRET =
  'This address lacks its secret. Run `rolesmith serve DIR`, and open the whole address that it prints, with the part after the `#`.';

interface PageState {
  folder?: Folder;
  failure?: string;
}

/** The folder that the address's secret opens, or why there is none. */
export class FolderPage {
  readonly store = createStore<PageState>(() => ({}));
  private attempts = 0;

  async open(fragment: string): Promise<void> {
    this.close();
    const attempt = this.attempts;
    try {
      const secret = new URLSearchParams(fragment.slice(1)).get(SECRET_KEY);
      if (!secret) throw new Error(NO_SECRET);
      const folder = await openFolder(folderClient(secret));
      if (attempt === this.attempts) this.store.setState({ folder });
      else folder.close();
    } catch (error) {
      if (attempt === this.attempts) this.store.setState({ failure: errorMessage(error) });
    }
  }

  close(): void {
    this.attempts++;
    this.store.getState().folder?.close();
    this.store.setState({}, true);
  }
}
