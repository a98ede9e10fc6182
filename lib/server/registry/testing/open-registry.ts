import { onTestFinished } from 'vitest';
import { uploaded } from '@/lib/testing/registry';
import { freshDatabase } from '@/lib/testing/server';
import { openDatabase } from '../../database/connect';
import { bundleOf } from '../bundle';
import { Catalog } from '../catalog';
import { publish } from '../publish';
import { search } from '../search';

export function registryOn(database) {
  const catalog = new Catalog(database);
  const send = (roles, options) => {
    const files = new Map(uploaded(...roles).map(({ path, text }) => [path, text]));
    return publish(database, { files, ...options });
  };
  return {
    database,
    catalog,
    send,
    publish: (...roles) => send(roles),
    pull: async (name, version = 'latest') =>
      bundleOf(catalog, await catalog.get({ name, version })),
    find: async (query = {}) => (await search(database, query)).roles.map(({ name }) => name),
  };
}

/** An empty registry, for one test. */
export async function openRegistry(dialect) {
  const database = await openDatabase(await freshDatabase(dialect, onTestFinished));
  onTestFinished(() => database.destroy());
  return registryOn(database);
}
