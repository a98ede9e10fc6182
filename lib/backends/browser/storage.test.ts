import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, it, vi } from 'vitest';
import { Autosaver } from './autosaver';
import { explainStorageError, openDatabase } from './database';
import version1 from './fixtures/storage-v1.json';
import { replayJournals } from './journal';
import { Snapshots } from './snapshots';
import { createWorkspace, listWorkspaces, readFiles } from './workspaces';

function fakeLocalStorage(items = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.assign(Object.create(methods), items);
  vi.stubGlobal('localStorage', storage);
}

const textsOf = async (database, id) => (await readFiles(database, id)).map(({ text }) => text);

async function openTab(workspace) {
  const database = await openDatabase();
  const listener = { onState: vi.fn(), onStoredChanges: vi.fn(), onConflict: vi.fn() };
  return {
    database,
    listener,
    saver: new Autosaver(database, workspace, await readFiles(database, workspace.id), listener),
  };
}

const newWorkspace = async () =>
  createWorkspace(await openDatabase(), 'Team', new Map([['a.yaml', 'start']]));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  fakeLocalStorage();
});

it('opens what version 1 stored, with its journal', async () => {
  const old = await openDB('rolesmith', 1, {
    upgrade(database) {
      const workspaces = database.createObjectStore('workspaces', { keyPath: 'id' });
      const files = database.createObjectStore('files', { keyPath: ['workspace', 'path'] });
      const snapshots = database.createObjectStore('snapshots');
      version1.snapshots.forEach(({ key, value }) => snapshots.put(value, key));
      version1.workspaces.forEach((record) => workspaces.put(record));
      version1.files.forEach((record) => files.put(record));
    },
  });
  old.close();
  fakeLocalStorage(version1.localStorage);

  const database = await openDatabase();
  await replayJournals(database);
  expect((await listWorkspaces(database)).map(({ name }) => name)).toEqual(['Team']);
  expect(await textsOf(database, 'w')).toEqual(['\uFEFFkind: Role # é\r\n', 'last keys']);
  const history = new Snapshots(database, 'w');
  expect(await history.read((await history.list())[0])).toEqual(
    new Map([['b.role.yaml', 'older']]),
  );
});

it('leaves a newer version’s data alone', async () => {
  (await openDB('rolesmith', 99)).close();
  expect(await openDatabase().catch(explainStorageError)).toContain('newer Rolesmith');
});

it('keeps both texts when two tabs edit one file', async () => {
  const workspace = await newWorkspace();
  const [first, second] = [await openTab(workspace), await openTab(workspace)];
  first.saver.save([['a.yaml', 'first']]);
  second.saver.save([['a.yaml', 'second']]);
  await Promise.all([first.saver.close(), second.saver.close()]);

  expect((await textsOf(first.database, workspace.id)).sort()).toEqual(['first', 'second']);
  expect(second.listener.onConflict).toHaveBeenCalledOnce();
});

it('reports a failed save, and stores the text on the next start', async () => {
  const workspace = await newWorkspace();
  const { database, listener, saver } = await openTab(workspace);
  database.close();
  saver.save([['a.yaml', 'precious']]);
  await saver.close();
  expect(listener.onState).toHaveBeenLastCalledWith(expect.objectContaining({ status: 'failed' }));

  const reopened = await openDatabase();
  await replayJournals(reopened);
  expect(await textsOf(reopened, workspace.id)).toEqual(['precious']);
});
