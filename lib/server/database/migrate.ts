import { Migrator, sql, type Migration } from 'kysely';
import { Refusal } from '../refusal';
import * as links from './001-links';
import * as registry from './002-registry';
import * as endedSessions from './003-ended-sessions';
import type { Database } from './tables';

/** A released migration is never edited. A change is a new one. */
const MIGRATIONS: Record<string, Migration> = {
  '001-links': links,
  '002-registry': registry,
  '003-ended-sessions': endedSessions,
};

async function runMigrations(db: Database): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  });
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return;
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    const message =
      'A newer Rolesmith wrote this database, so it is left untouched. Upgrade this server.';
    throw new Refusal(503, 'database-too-new', message);
  }
  throw error instanceof Error ? error : new Error('A migration failed.');
}

export async function migrate(database: Database, dialect: 'sqlite' | 'postgres'): Promise<void> {
  if (dialect === 'postgres') return runMigrations(database);
  // On SQLite, Kysely neither locks out a second instance nor takes back a half-done migration.
  await sql`begin immediate`.execute(database);
  try {
    await runMigrations(database);
    await sql`commit`.execute(database);
  } catch (error) {
    await sql`rollback`.execute(database);
    throw error;
  }
}
