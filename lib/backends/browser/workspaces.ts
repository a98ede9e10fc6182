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

const STORES = ['workspaces', 'files', 'snapshots'] as const;

/** Returns the way to bring it back as it was, with its history. */
export async function deleteWorkspace(
  database: Database,
  id: string,
): Promise<() => Promise<void>> {
  const transaction = database.transaction(STORES, 'readwrite');
  const [workspaces, files, snapshots] = [
    transaction.objectStore('workspaces'),
    transaction.objectStore('files'),
    transaction.objectStore('snapshots'),
  ];
  const [workspace, records, keys, states] = await Promise.all([
    workspaces.get(id),
    files.getAll(recordsOf(id)),
    snapshots.getAllKeys(recordsOf(id)),
    snapshots.getAll(recordsOf(id)),
    workspaces.delete(id),
    files.delete(recordsOf(id)),
    snapshots.delete(recordsOf(id)),
    transaction.done,
  ]);

  return async () => {
    const undoing = database.transaction(STORES, 'readwrite');
    // Another tab may have stored it again, with later edits.
    const isGone = workspace && !(await undoing.objectStore('workspaces').get(id));
    await Promise.all([
      undoing.done,
      isGone && undoing.objectStore('workspaces').put(workspace),
      ...(isGone ? records : []).map((record) => undoing.objectStore('files').put(record)),
      ...states.map((state, index) => undoing.objectStore('snapshots').put(state, keys[index])),
    ]);
  };
}

/** Throws rather than open a workspace in part, so that nothing is ever saved over what was not read. */
export async function readFiles(database: Database, workspace: string): Promise<FileRecord[]> {
  const records = await database.getAll('files', recordsOf(workspace));
  const damaged = records.find(({ text }) => typeof text !== 'string');
  if (damaged) throw new Error(`the stored ${damaged.path} cannot be read, and is left untouched`);
  return records;
}
