import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** What is kept beside a workspace, under its id. */
interface Extras {
  comparisons: object;
  /** For a copy of a repository: its files as they came, from which a patch is made. */
  originals: [path: string, text: string][];
  /** A folder that the user has let the browser open. */
  folders: FileSystemDirectoryHandle;
}

type Stores = DBSchema & { [Name in keyof Extras]: { key: string; value: Extras[Name] } };

const NAMES = ['comparisons', 'originals', 'folders'] as const;

/** A database of its own, so that an older release in another tab can still open the workspaces. */
async function withExtras<Result>(
  work: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Stores>('rolesmith-extras', 1, {
    upgrade: (fresh) => NAMES.forEach((name) => fresh.createObjectStore(name)),
  });
  return work(database).finally(() => database.close());
}

export function readExtra<Name extends keyof Extras>(
  name: Name,
  id: string,
): Promise<Extras[Name] | undefined> {
  return withExtras((database) => database.get(name, id) as Promise<Extras[Name] | undefined>);
}

export function idsWith(name: keyof Extras): Promise<string[]> {
  return withExtras((database) => database.getAllKeys(name));
}

/** Without a value, it removes the one that is stored. */
export async function storeExtra<Name extends keyof Extras>(
  name: Name,
  id: string,
  value?: Extras[Name],
): Promise<void> {
  await withExtras<unknown>((database) =>
    value ? database.put<keyof Extras>(name, value, id) : database.delete(name, id),
  );
}

export async function deleteExtras(id: string): Promise<void> {
  for (const name of NAMES) await storeExtra(name, id);
}
