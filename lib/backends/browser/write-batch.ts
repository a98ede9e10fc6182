import { extensionOf, folderOf, stemOf } from '@/lib/core/document/file-path';
import {
  randomId,
  type Database,
  type FileRecord,
  type Stamp,
  type WorkspaceRecord,
} from './database';

export interface FileWrite {
  path: string;
  /** Absent to delete the file. */
  text?: string;
  /** The stored version that this text was edited from. */
  base?: Stamp;
}

export interface Batch extends Stamp {
  workspace: WorkspaceRecord;
  writes: FileWrite[];
}

function unseenByWriter(stored: FileRecord, { base, text }: FileWrite, writer: string): boolean {
  const isBase = stored.writer === base?.writer && stored.sequence === base.sequence;
  return !isBase && stored.writer !== writer && stored.text !== text;
}

function conflictPath(path: string): string {
  return `${folderOf(path)}${stemOf(path)} (other tab ${randomId().slice(0, 4)})${extensionOf(path)}`;
}

/**
 * Stores a batch, all or nothing. Text that another tab stored in the meantime is kept under
 * another name, and those names are returned. Storing a batch twice changes nothing. `rest` gives
 * the writer's other files, for a workspace that another tab has deleted.
 */
export async function writeBatch(
  database: Database,
  batch: Batch,
  rest: () => FileWrite[] = () => [],
): Promise<string[]> {
  const { workspace, writer, sequence } = batch;
  const transaction = database.transaction(['workspaces', 'files'], 'readwrite');
  const files = transaction.objectStore('files');
  const copies: string[] = [];

  const store = async (write: FileWrite): Promise<void> => {
    const { path, text } = write;
    const stored = await files.get([workspace.id, path]);
    if (stored?.writer === writer && stored.sequence >= sequence) return;
    if (stored && unseenByWriter(stored, write, writer)) {
      const copy = conflictPath(path);
      copies.push(copy);
      await files.put({ ...stored, path: copy, writer: randomId() });
    }
    if (text === undefined) await files.delete([workspace.id, path]);
    else await files.put({ workspace: workspace.id, path, text, writer, sequence });
  };

  const keepWorkspace = async (): Promise<void> => {
    const workspaces = transaction.objectStore('workspaces');
    if (await workspaces.get(workspace.id)) return;
    await Promise.all([workspaces.put(workspace), ...rest().map(store)]);
  };

  try {
    await Promise.all([transaction.done, keepWorkspace(), ...batch.writes.map(store)]);
  } catch (error) {
    throw transaction.error ?? error;
  }
  return copies;
}
