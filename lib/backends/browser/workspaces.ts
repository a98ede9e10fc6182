import type { FileMap } from '@/lib/core/document/parse';
import {
  recordsOf,
  randomId,
  type Database,
  type FileRecord,
  type WorkspaceRecord,
} from './database';

export async function listWorkspaces(database: Database): Promise<WorkspaceRecord[]> {
  return (await database.getAll('workspaces')).sort((a, b) => a.createdAt - b.createdAt);
}

/** Does nothing to a workspace that already has the id, as when two tabs start at once. */
export async function createWorkspace(
  database: Database,
  name: string,
  files: FileMap,
  id: string = randomId(),
): Promise<WorkspaceRecord> {
  const transaction = database.transaction(['workspaces', 'files'], 'readwrite');
  const existing = await transaction.objectStore('workspaces').get(id);
  if (existing) return existing;

  const workspace = { id, name, createdAt: Date.now() };
  const stamp = { writer: randomId(), sequence: 0 };
  const fileStore = transaction.objectStore('files');
  await Promise.all([
    transaction.done,
    transaction.objectStore('workspaces').put(workspace),
    ...Array.from(files, ([path, text]) => fileStore.put({ workspace: id, path, text, ...stamp })),
  ]);
  return workspace;
}

export async function updateWorkspace(
  database: Database,
  id: string,
  changes: Partial<WorkspaceRecord>,
): Promise<void> {
  const { store, done } = database.transaction('workspaces', 'readwrite');
  const update = async (): Promise<unknown> => {
    const workspace = await store.get(id);
    return workspace && store.put({ ...workspace, ...changes });
  };
  await Promise.all([done, update()]);
}

export async function deleteWorkspace(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(['workspaces', 'files', 'snapshots'], 'readwrite');
  await Promise.all([
    transaction.done,
    transaction.objectStore('workspaces').delete(id),
    transaction.objectStore('files').delete(recordsOf(id)),
    transaction.objectStore('snapshots').delete(recordsOf(id)),
  ]);
}

/** Throws rather than open a workspace in part, so that nothing is ever saved over what was not read. */
export async function readFiles(database: Database, workspace: string): Promise<FileRecord[]> {
  const records = await database.getAll('files', recordsOf(workspace));
  const damaged = records.find(({ text }) => typeof text !== 'string');
  if (damaged) throw new Error(`the stored ${damaged.path} cannot be read, and is left untouched`);
  return records;
}
