import { expect, it, onTestFinished, vi } from 'vitest';
import { roleText, servedFolder } from '@/lib/testing/served-folder';
import stored from './fixtures/folder-v1.json';
import { withChanges } from '@/lib/session/history';
import { FolderJournal } from './folder-journal';
import { FolderSync } from './folder-sync';
import { recallView } from './folder-view';

const PATH = 'a.role.yaml';

/** A page on the folder. `afterArrival` runs between a save's arrival and its answer. */
async function openTab({ call }) {
  const opened = await call('open', {});
  const tab = { files: new Map(opened.files), conflicts: [] };
  const client = async (...args) => {
    const answer = await call(...args);
    const { afterArrival } = tab;
    tab.afterArrival = undefined;
    afterArrival?.();
    return answer;
  };
  tab.sync = new FolderSync(client, opened, {
    onState: (state) => (tab.state = state),
    onDiskChanges: (changes) => (tab.files = withChanges(tab.files, changes)),
    onNews: ({ conflicts }) => tab.conflicts.push(...conflicts),
  });
  tab.type = (text, path = PATH) => {
    tab.files = withChanges(tab.files, [[path, text]]);
    tab.sync.save([[path, text]]);
  };
  onTestFinished(() => tab.sync.stop());
  return tab;
}

it('keeps the texts of two tabs, and brings both to the same state', async () => {
  const folder = await servedFolder({ [PATH]: 'base' });
  const [first, second] = [await openTab(folder), await openTab(folder)];
  first.type('first');
  await first.sync.flush();
  second.type('second');
  await second.sync.flush();
  await first.sync.flush();
  const both = { [PATH]: 'second', 'a-conflict-1.role.yaml': 'first' };
  expect([first, second].map(({ files }) => Object.fromEntries(files))).toEqual([both, both]);
  expect(second.conflicts).toMatchObject([{ kind: 'both-edited' }]);
});

it('does not let a change from disk replace what was typed while it travelled', async () => {
  const folder = await servedFolder({ [PATH]: 'base' });
  const tab = await openTab(folder);
  await folder.save(PATH, 'theirs', 'base');
  tab.afterArrival = () => tab.type('mine');
  await tab.sync.flush();
  await tab.sync.flush();
  expect(folder.list().map(folder.read)).toEqual(['theirs', 'mine']);
});

it('sees no conflict with its own save when the answer was lost', async () => {
  const folder = await servedFolder({ [PATH]: 'base' });
  const tab = await openTab(folder);
  tab.afterArrival = () => {
    throw new Error('No answer.');
  };
  tab.type('one');
  await tab.sync.flush();
  expect(tab.state).toEqual({ status: 'failed', reason: 'No answer.' });
  tab.type('two');
  await tab.sync.flush();
  expect([tab.state, folder.list().map(folder.read)]).toEqual([{ status: 'saved' }, ['two']]);
});

it('carries typing over to the name that a new file had to take', async () => {
  const folder = await servedFolder({ 'ci.yaml': 'jobs: {}' });
  const tab = await openTab(folder);
  tab.type(roleText('a'), 'ci.yaml');
  tab.afterArrival = () => tab.type(roleText('a', 'More.'), 'ci.yaml');
  await tab.sync.flush();
  await tab.sync.flush();
  expect([...tab.files]).toEqual([['ci-conflict-1.yaml', roleText('a', 'More.')]]);
  expect(folder.list().map(folder.read)).toEqual([roleText('a', 'More.'), 'jobs: {}']);
});

it('names a file that the disk refuses, and saves the others', async () => {
  const folder = await servedFolder({ [PATH]: 'base' });
  const tab = await openTab(folder);
  tab.type('text', '../b.role.yaml');
  tab.type('saved');
  await tab.sync.flush();
  expect(tab.state.reason).toContain('`../b.role.yaml` cannot be saved');
  expect([tab.files.size, folder.read(PATH)]).toEqual([2, 'saved']);
});

it('opens the journal and the view that version 1 stored', async () => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal('localStorage', Object.assign(storage, stored));
  onTestFinished(() => vi.unstubAllGlobals());
  const folder = await servedFolder({ [PATH]: 'base\n', 'b.role.yaml': 'base\n' });

  expect(await new FolderJournal('folder-2').replay(folder.call, 0)).toBeUndefined();
  await new FolderJournal('folder-1').replay(folder.call, 0);
  expect(folder.list().map(folder.read)).toEqual(['typed last\n']);
  expect(Object.keys(storage)).toEqual(['rolesmith.folder-view.v1.folder-1']);
  expect(recallView('folder-1')).toMatchObject({ targets: ['codex'], lenient: true });
});
