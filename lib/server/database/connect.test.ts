import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { freshDatabase } from '@/lib/testing/server';
import { openDatabase, withDatabase } from './connect';

it('waits for another writer of SQLite without blocking the thread', async () => {
  const location = await freshDatabase('sqlite', onTestFinished);
  for (const [name, value] of Object.entries(location.env)) vi.stubEnv(name, value);
  const other = await openDatabase(location);
  onTestFinished(() => other.destroy());
  await withDatabase(() => Promise.resolve());
  await sql`begin immediate`.execute(other);

  // The lock is this thread's own, so a wait that blocked could only run out.
  let attempts = 0;
  const written = await withDatabase(async (database) => {
    if (++attempts === 2) await sql`commit`.execute(other);
    return database.updateTable('counters').set({ value: 1 }).executeTakeFirst();
  });
  expect(attempts).toBe(2);
  expect(written.numUpdatedRows).toBeGreaterThan(0);
});
