import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Stores extends DBSchema {
  comparisons: { key: string; value: unknown };
}

/** A database of its own, so that an older release in another tab can still open the workspaces. */
async function withStore<Result>(
  work: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Stores>('rolesmith-comparisons', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('comparisons'),
  });
  return work(database).finally(() => database.close());
}

export function readComparison(workspace: string): Promise<unknown> {
  return withStore((database) => database.get('comparisons', workspace));
}

/** Without a comparison, it removes the one that is stored. */
export async function storeComparison(workspace: string, comparison?: object): Promise<void> {
  await withStore<unknown>((database) =>
    comparison
      ? database.put('comparisons', comparison, workspace)
      : database.delete('comparisons', workspace),
  );
}
