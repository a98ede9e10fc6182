import { wrap } from 'comlink';
import { quote } from '@/lib/core/document/wording';
import { randomId } from '../../browser/database';
import { idsWith, readExtra, storeExtra } from '../../browser/extras';
import type { FolderClient } from '../folder-client';
import type { Answers, Call, RequestOf } from '../protocol';
import type { PickedFolder } from './picked-folder';

/** The name in the page's address for the id of a folder that the browser has opened. */
export const FOLDER_KEY = 'folder';

const WRITING = { mode: 'readwrite' } as const;

// TypeScript has no types for these parts of the File System Access API.
interface Picker {
  showDirectoryPicker?: (options: typeof WRITING) => Promise<FileSystemDirectoryHandle>;
}
interface Permissions {
  requestPermission: (options: typeof WRITING) => Promise<PermissionState>;
}

export function canPickFolder(): boolean {
  return (globalThis as Picker).showDirectoryPicker !== undefined;
}

/** The same for one folder each time, so that its history and unsaved edits are found again. */
async function idOf(handle: FileSystemDirectoryHandle): Promise<string> {
  for (const id of await idsWith('folders')) {
    if (await (await readExtra('folders', id))?.isSameEntry(handle)) return id;
  }
  return `picked-${randomId()}`;
}

/** Asks the user for a folder, and goes to its address. */
export async function goToPickedFolder(home: string): Promise<void> {
  const handle = await (globalThis as Picker)
    .showDirectoryPicker?.(WRITING)
    .catch((error: unknown) => {
      if (error instanceof Error && error.name === 'AbortError') return undefined;
      throw error;
    });
  if (!handle) return;
  const id = await idOf(handle);
  await storeExtra('folders', id, handle);
  const address = new URL(home, location.href);
  address.searchParams.set(FOLDER_KEY, id);
  location.assign(address);
}

/** The folder is searched and saved in a worker. */
export async function pickedFolderClient(id: string): Promise<FolderClient> {
  const handle = await readExtra('folders', id);
  if (!handle)
    throw new Error(
      'This browser does not know that folder. Choose it under Import → Open a folder.',
    );
  // The browser asks only in answer to a click, and otherwise refuses.
  const permission = await (handle as unknown as Permissions)
    .requestPermission(WRITING)
    .catch(() => 'denied');
  if (permission !== 'granted')
    throw new Error(
      `The browser needs your yes to edit ${quote(handle.name)}. Try again, and allow it.`,
    );

  const worker = new Worker(new URL('./picked-folder.worker.ts', import.meta.url), {
    type: 'module',
  });
  const folder = await new (wrap<typeof PickedFolder>(worker))(id, handle);
  const answer = (call: Call, input: RequestOf<Call>): Promise<Answers[Call]> => {
    if (call === 'open') return folder.open();
    if (call === 'wait') return folder.wait();
    if (call === 'sync') return folder.sync(input as RequestOf<'sync'>);
    return Promise.reject(new Error('That needs `rolesmith serve`.'));
  };
  return answer as FolderClient;
}
