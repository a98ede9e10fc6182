// A page that is closing cannot wait for IndexedDB, but localStorage writes at once. The last
// keystrokes go there, and the next page to open moves them into the database.
import * as z from 'zod/mini';
import type { Database } from './database';
import { writeBatch, type Batch } from './write-batch';

const PREFIX = 'rolesmith.journal.v1.';

const stamp = { writer: z.string(), sequence: z.number() };
const batchSchema = z.object({
  ...stamp,
  workspace: z.object({ id: z.string(), name: z.string(), createdAt: z.number() }),
  writes: z.array(
    z.object({ path: z.string(), text: z.optional(z.string()), base: z.optional(z.object(stamp)) }),
  ),
});

/** Returns whether the batch could be kept. */
export function writeJournal(batch: Batch): boolean {
  try {
    localStorage.setItem(PREFIX + batch.writer, JSON.stringify(batch));
    return true;
  } catch {
    return false;
  }
}

export function clearJournal(writer: string): void {
  localStorage.removeItem(PREFIX + writer);
}

function readJournals(): Batch[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap(
        (key) => batchSchema.safeParse(JSON.parse(localStorage.getItem(key) ?? '')).data ?? [],
      );
  } catch {
    return [];
  }
}

/** Returns the batches that still cannot be stored. They stay in the journal. */
export async function replayJournals(database: Database): Promise<Batch[]> {
  const unstored: Batch[] = [];
  for (const batch of readJournals()) {
    try {
      await writeBatch(database, batch);
      clearJournal(batch.writer);
    } catch {
      unstored.push(batch);
    }
  }
  return unstored;
}
