import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { MovedNode } from '../backend';

/** The format of what is stored. A later one must migrate this one in `upgrade`. */
const STORAGE_VERSION = 1;

export interface WorkspaceRecord {
  id: string;
  name: string;
  createdAt: number;
  targets?: readonly string[];
  lenient?: boolean;
  positions?: readonly MovedNode[];
}

/** Which tab wrote a file, and at which of its saves. */
export interface Stamp {
  writer: string;
  sequence: number;
}

export interface FileRecord extends Stamp {
  workspace: string;
  path: string;
  text: string;
}

interface Stores extends DBSchema {
  workspaces: { key: string; value: WorkspaceRecord };
  files: { key: [workspace: string, path: string]; value: FileRecord };
  snapshots: {
    key: [workspace: string, time: number, label: string];
    value: [path: string, text: string][];
  };
}

export type Database = IDBPDatabase<Stores>;

export async function openDatabase(): Promise<Database> {
  const database = await openDB<Stores>('rolesmith', STORAGE_VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('workspaces', { keyPath: 'id' });
      fresh.createObjectStore('files', { keyPath: ['workspace', 'path'] });
      fresh.createObjectStore('snapshots');
    },
    // A newer release in another tab wants to migrate. From here on this tab's saves fail visibly.
    blocking: () => database.close(),
  });
  return database;
}

export function recordsOf(workspace: string): IDBKeyRange {
  // In IndexedDB's ordering an array comes after every number and string.
  return IDBKeyRange.bound([workspace], [workspace, []]);
}

/** `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function explainStorageError(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  if (name === 'VersionError')
    return 'A newer Rolesmith wrote the stored work, so it is left untouched.';
  return `The browser’s storage cannot be used${error instanceof Error ? ` (${error.message})` : ''}.`;
}
