import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { releaseText } from '@/lib/api-client/registry/releases';
import { versioned } from '@/lib/testing/registry';
import { DIALECTS, freshDatabase } from '@/lib/testing/server';
import { LinkStore } from '../link-store';
import { registryOn } from '../registry/testing/open-registry';
import { buildVersionView } from '../registry/build-version-view';
import { openDatabase } from './connect';

/** Restores the tables as migration 002 left them, with rows, so that later migrations run on them. */
async function restoreSample({ dataDir, databaseUrl }) {
  const dump = readFileSync(new URL('fixtures/database-002.sql', import.meta.url), 'utf8');
  if (!databaseUrl) return void new Sqlite(join(dataDir, 'rolesmith.sqlite')).exec(dump).close();
  const client = new pg.Client(databaseUrl);
  await client.connect();
  // Only the spelling of bytes differs between the two databases.
  await client.query(dump.replace(/X'(\w+)'/g, "'\\x$1'")).finally(() => client.end());
}

test.each(DIALECTS)('the frozen database opens on %s', async (dialect) => {
  const location = await freshDatabase(dialect, onTestFinished);
  await restoreSample(location);
  const database = await openDatabase(location);
  onTestFinished(() => database.destroy());
  const registry = registryOn(database);

  const { roles } = await registry.pull('child');
  expect(roles.map(releaseText)).toEqual(['child@1.0.0', 'base@1.0.0']);
  expect(roles[1].text).toMatch(/^# Größe\napiVersion/);
  const query = { q: 'child', label: 'team=shop', capability: 'planning', tool: 'Read' };
  expect(await registry.find(query)).toEqual(['child']);
  const view = await buildVersionView(registry.catalog, await registry.catalog.latest('base'));
  expect(view.history).toMatchObject([{ version: '2.0.0', widenings: 1 }, { version: '1.0.0' }]);
  expect(view.comparison.changes[0].detail).toBe('Gains `Bash`.');
  expect(view.dependents).toMatchObject([{ name: 'planner', type: 'requires' }]);
  const again = await registry.publish(...roles.map(({ text }) => text), versioned('new@1.0.0'));
  expect(again.roles.map(({ status }) => status)).toEqual(['unchanged', 'unchanged', 'new']);

  const links = new LinkStore(database, 2 ** 20);
  expect(await links.read('j9nsQmh6-Ayq8Agop9Nflw')).toEqual(Buffer.from([0, 1, 254, 255]));
  expect(await links.revoke('j9nsQmh6-Ayq8Agop9Nflw', '40UKYfT0ggR_2qEnjspuCA')).toBe(true);
});
