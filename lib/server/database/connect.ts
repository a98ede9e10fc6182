import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import { Refusal } from '../refusal';
import { readSettings, type Settings } from '../settings';
import { migrate } from './migrate';
import type { Database, Tables } from './tables';

type Location = Pick<Settings, 'dataDir' | 'databaseUrl'>;

const TIMEOUT_MS = 10_000;
const RETRY_MS = 25;

// The drivers stay out of the bundle: Turbopack would reach them through links that `npm pack` drops.
async function sqliteDialect(dataDir: string, lockWaitMs: number): Promise<Dialect> {
  const { default: Sqlite } = await import(/* turbopackIgnore: true */ 'better-sqlite3');
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(/* turbopackIgnore: true */ dataDir, 'rolesmith.sqlite'), {
    timeout: lockWaitMs,
  });
  for (let tries = 1; ; tries++) {
    try {
      database.pragma('journal_mode = WAL');
      break;
    } catch (error) {
      // Switching the journal does not wait for a lock, as when two instances start at once.
      if (codeOf(error) !== 'SQLITE_BUSY' || tries === 50) throw error;
      await pause(100);
    }
  }
  // A write is acknowledged only once it is on the disk.
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  return new SqliteDialect({ database });
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import(/* turbopackIgnore: true */ 'pg');
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: 3 * TIMEOUT_MS,
  });
  // A connection that breaks would end the process if nobody listened. Its query fails by itself.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Opens the database, and brings its tables up to date. */
export async function openDatabase(
  { dataDir, databaseUrl }: Location,
  lockWaitMs: number = TIMEOUT_MS,
): Promise<Database> {
  const dialect = databaseUrl
    ? await postgresDialect(databaseUrl)
    : await sqliteDialect(dataDir, lockWaitMs);
  const database = new Kysely<Tables>({ dialect });
  try {
    await migrate(database, databaseUrl ? 'postgres' : 'sqlite');
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** All that is logged of an error. Its message could quote a manifest or a password. */
export function codeOf(error: unknown): string {
  const { code, name } = (error ?? {}) as { code?: unknown; name?: unknown };
  return [code, name].find((text) => typeof text === 'string') ?? 'unknown';
}

// Next bundles the API and each page by itself, and they must share one connection.
const shared = globalThis as { rolesmithDatabase?: Promise<Database> };

/** SQLite blocks the thread while it waits for a lock, which one that answers requests must not. */
let lockWaitMs = 0;

/** For a worker, which holds nobody up by waiting, and whose work is too long to start again. */
export function waitForLocksInPlace(): void {
  lockWaitMs = TIMEOUT_MS;
}

/** It is opened at its first use, and tried again after a failure, so the designer never needs it. */
function sharedDatabase(): Promise<Database> {
  shared.rolesmithDatabase ??= openDatabase(readSettings(), lockWaitMs).catch((error: unknown) => {
    shared.rolesmithDatabase = undefined;
    throw error;
  });
  return shared.rolesmithDatabase;
}

async function whenUnlocked<Result>(work: () => Promise<Result>): Promise<Result> {
  const end = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() >= end) throw error;
      await pause(RETRY_MS);
    }
  }
}

/** `work` starts again if it finds SQLite locked, so each of its writes must be a transaction. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await whenUnlocked(async () => work(await sharedDatabase()));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    console.error(`The database failed: ${codeOf(error)}`);
    const message = `The server’s database cannot be used just now (${codeOf(error)}). Editing, exporting and long links work without it.`;
    throw new Refusal(503, 'database-unavailable', message);
  }
}
