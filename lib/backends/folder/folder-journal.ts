// A page that is closing cannot wait for the server, which may also have stopped. Its unsaved
// edits go to localStorage, and the next page to open the same folder saves them.
import * as z from 'zod/mini';
import { saveSchema, type Save, type SaveConflict } from './protocol';
import { randomId } from '../browser/database';
import { browserSettings } from '../web-storage';
import type { FolderClient } from './folder-client';

const PREFIX = 'rolesmith.folder-journal.v1.';

export interface Replayed {
  conflicts: SaveConflict[];
  /** What the disk still refuses. */
  unsaved: Save[];
}

function readEntry(key: string): Save[] | undefined {
  try {
    return z.array(saveSchema).parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

export class FolderJournal {
  private readonly prefix: string;
  private readonly key: string;

  constructor(folderId: string) {
    this.prefix = `${PREFIX}${folderId}.`;
    this.key = this.prefix + randomId();
  }

  /** Returns whether the saves could be kept. */
  write(saves: readonly Save[]): boolean {
    const text = JSON.stringify(saves);
    browserSettings.setItem(this.key, text);
    return browserSettings.getItem(this.key) === text;
  }

  clear(): void {
    browserSettings.removeItem(this.key);
  }

  /** Saves what earlier pages left. What cannot be saved moves into this page's entry. */
  async replay(client: FolderClient, since: number): Promise<Replayed | undefined> {
    const keys = this.earlierKeys();
    if (keys.length === 0) return undefined;
    const replayed: Replayed = { conflicts: [], unsaved: [] };
    for (const key of keys) {
      const saves = readEntry(key);
      if (!saves) continue;
      const { conflicts, refused } = await client('sync', { since, saves, late: true });
      const left = saves.filter((save) => refused.some(({ path }) => path === save.path));
      replayed.conflicts.push(...conflicts);
      // A page holds one text for a path, so a second one waits in its entry for a later page.
      if (left.some((save) => replayed.unsaved.some(({ path }) => path === save.path))) continue;
      replayed.unsaved.push(...left);
      if (left.length === 0 || this.write(replayed.unsaved)) browserSettings.removeItem(key);
    }
    return replayed;
  }

  private earlierKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    } catch {
      return [];
    }
  }
}
