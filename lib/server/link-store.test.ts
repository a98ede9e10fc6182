import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DIALECTS, freshDatabase } from '@/lib/testing/server';
import { openDatabase } from './database/connect';
import { LinkStore } from './link-store';

const bytes = (length) => Buffer.from(Array.from({ length }, (_, index) => index % 256));

describe.each(DIALECTS)('on %s', (dialect) => {
  async function open(capacity = 1e6) {
    const location = await freshDatabase(dialect, onTestFinished);
    const database = await openDatabase(location);
    onTestFinished(() => database.destroy());
    return { location, database, links: new LinkStore(database, capacity) };
  }

  it('gives every byte back until the link expires', async () => {
    const { links, database } = await open();
    const now = new Date('2030-01-01T00:00:00Z');
    const { id, expiresAt } = await links.create(bytes(300), 60, now);
    expect(expiresAt).toBe('2030-01-01T00:01:00.000Z');
    expect(await links.read(id, now)).toEqual(bytes(300));
    expect(await links.read(id, new Date(expiresAt))).toBeUndefined();
    expect(await database.selectFrom('links').selectAll().execute()).toEqual([]);
  });

  it('revokes only with the link’s own token, which it does not keep', async () => {
    const { links, database } = await open();
    const [first, second] = [await links.create(bytes(1)), await links.create(bytes(1))];
    expect(JSON.stringify(await database.selectFrom('links').selectAll().execute())).not.toContain(
      first.revokeToken,
    );
    expect(await links.revoke(first.id, second.revokeToken)).toBe(false);
    expect(await links.revoke(first.id, first.revokeToken)).toBe(true);
    expect(await links.read(first.id)).toBeUndefined();
  });

  it('keeps to its capacity under simultaneous writes, and frees what is revoked', async () => {
    const { links } = await open(3000);
    const results = await Promise.allSettled(
      Array.from({ length: 8 }, () => links.create(bytes(700))),
    );
    const stored = results.flatMap(({ value }) => value ?? []);
    expect(stored).toHaveLength(3);
    expect(results.find(({ reason }) => reason).reason.code).toBe('link-storage-full');
    await links.revoke(stored[0].id, stored[0].revokeToken);
    await expect(links.create(bytes(700))).resolves.toBeDefined();
  });

  it('leaves a newer release’s database untouched', async () => {
    const { database, location } = await open();
    await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(database);
    await expect(openDatabase(location)).rejects.toMatchObject({ code: 'database-too-new' });
  });
});
