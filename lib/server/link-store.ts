import { sql } from 'kysely';
import { formatBytes } from '@/lib/core/document/limits';
import type { StoredLink } from '@/lib/links/short-link';
import type { Database } from './database/tables';
import { Refusal } from './refusal';
import { digestOf, randomSecret } from './secrets';

/** A row takes room however small its contents are. */
const ROW_BYTES = 256;

/** Changes the count of stored bytes, unless that would pass `limit`. Other writers wait from here on. */
async function account(
  database: Database,
  bytes: number,
  limit: number = Number.MAX_SAFE_INTEGER,
): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('counters')
    .set({ value: sql`value + ${bytes}` })
    .where('name', '=', 'link-bytes')
    .where('value', '<=', Math.min(limit - bytes, Number.MAX_SAFE_INTEGER))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

function total(rows: { size: number }[]): number {
  return rows.reduce((sum, { size }) => sum + size, 0);
}

/** Holds ciphertext alone. It has no key, and of a revoke token only the hash. */
export class LinkStore {
  constructor(
    private readonly database: Database,
    private readonly capacity: number,
  ) {}

  async create(
    ciphertext: Buffer,
    lifetimeSeconds?: number,
    now: Date = new Date(),
  ): Promise<StoredLink> {
    await this.sweep(now);
    const expiresAt =
      lifetimeSeconds === undefined
        ? null
        : new Date(now.getTime() + lifetimeSeconds * 1000).toISOString();
    const link = { id: randomSecret(), revokeToken: randomSecret(), expiresAt };
    const size = ciphertext.length + ROW_BYTES;
    await this.database.transaction().execute(async (transaction) => {
      if (!(await account(transaction, size, this.capacity))) {
        const message = `This server’s ${formatBytes(this.capacity)} for short links are full. Revoke some, or use a long link.`;
        throw new Refusal(507, 'link-storage-full', message);
      }
      const times = { created_at: now.toISOString(), expires_at: expiresAt };
      const row = {
        id: link.id,
        ciphertext,
        size,
        revoke_digest: digestOf(link.revokeToken),
        ...times,
      };
      await transaction.insertInto('links').values(row).execute();
    });
    return link;
  }

  async read(id: string, now: Date = new Date()): Promise<Buffer | undefined> {
    const row = await this.database
      .selectFrom('links')
      .select(['ciphertext', 'expires_at'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row || row.expires_at === null || row.expires_at > now.toISOString())
      return row?.ciphertext;
    await this.sweep(now);
    return undefined;
  }

  /** False if there is no such link, or the token is not its own. */
  async revoke(id: string, token: string): Promise<boolean> {
    return this.database.transaction().execute(async (transaction) => {
      await account(transaction, 0);
      const gone = await transaction
        .deleteFrom('links')
        .where('id', '=', id)
        .where('revoke_digest', '=', digestOf(token))
        .returning('size')
        .execute();
      await account(transaction, -total(gone));
      return gone.length > 0;
    });
  }

  /** Deletes the links that have expired. */
  private async sweep(now: Date): Promise<void> {
    const time = now.toISOString();
    const due = await this.database
      .selectFrom('links')
      .select('id')
      .where('expires_at', '<=', time)
      .limit(1)
      .execute();
    if (due.length === 0) return;
    await this.database.transaction().execute(async (transaction) => {
      await account(transaction, 0);
      const gone = await transaction
        .deleteFrom('links')
        .where('expires_at', '<=', time)
        .returning('size')
        .execute();
      await account(transaction, -total(gone));
    });
  }
}
