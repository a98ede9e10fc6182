import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { storeExtra } from '@/lib/backends/browser/extras';
import { keepComparison, undoVerdict } from './comparison';
import storedComparison from './fixtures/comparison-v1.json';
import { KINDS } from '@/lib/core/kinds/kinds';
import { Engine } from '@/lib/engine/engine';
import { FieldEditor } from './field-editor';
import { deleteRole, duplicateRole } from './role-actions';
import { Session } from './session';
import { SAMPLE } from './browser-workspaces';

const TEXT =
  'apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: a\n  description: Old # why\nspec:\n  tools:\n    allowed: [Read]\n    denied: [Bash]\n';

async function open(files = new Map([['a.yaml', TEXT]]), readOnly = false) {
  const local = new Engine();
  const engine = new Proxy(
    {},
    {
      get:
        (_, method) =>
        async (...args) =>
          local[method](...args),
    },
  );
  const session = new Session({ name: 'Test', files, engine, readOnly });
  const settle = () => session.ask(async () => session.state);
  await settle();
  return {
    session,
    settle,
    form: new FieldEditor(session, 'a.yaml#0', KINDS.ossa),
    text: () => session.state.files.get('a.yaml'),
  };
}

it('has a sample team of both kinds, with every reference and no problem', async () => {
  const { roles } = (await open(SAMPLE.files)).session.state;
  const references = roles.flatMap(({ links }) =>
    links.map(({ type, override }) => (override ? 'override' : type)),
  );
  expect(new Set(references)).toEqual(
    new Set(['extends', 'override', 'requires', 'collaborates', 'supervises', 'reports_to']),
  );
  expect(new Set(roles.map(({ kind }) => kind))).toEqual(new Set(['ossa', 'mplp']));
  expect(roles.flatMap(({ problems }) => problems)).toEqual([]);
});

it('leaves no trace of what a field passed through, and undoes it in one step', async () => {
  const { session, form, text } = await open();
  for (const typed of ['O', undefined, 'New', 'New ', 'New text'])
    form.type(['metadata', 'description'], typed);
  expect(text()).toBe(TEXT.replace('Old', 'New text'));
  session.undo();
  expect(text()).toBe(TEXT);
});

it('writes no entry for a new row that is typed in and cleared', async () => {
  const { form, text } = await open();
  for (const typed of ['x', undefined]) form.type(['spec', 'tools', 'skills', 0], typed);
  expect(text()).toBe(TEXT);
});

it('drops a list that is emptied, unless empty means no tools', async () => {
  const { form, text } = await open();
  form.remove(['spec', 'tools', 'denied', 0]);
  form.remove(['spec', 'tools', 'allowed', 0]);
  expect(text()).toMatch(/spec:\n {2}tools:\n {4}allowed: \[\]\n$/);
});

it.each(['"', ''])('keeps the last good role while the text is %j', async (broken) => {
  const { session, settle } = await open();
  session.change({ label: 'typing', files: [['a.yaml', broken]] });
  const { roles, detail } = await settle();
  expect([roles[0].name, roles[0].stale, detail.value.metadata.name]).toEqual(['a', true, 'a']);
});

it('takes back a deletion after later edits, and keeps those', async () => {
  const { session, settle, text } = await open();
  duplicateRole(session, session.state.roles[0]);
  const step = deleteRole(
    session,
    (await settle()).roles.find(({ name }) => name === 'a'),
  );
  session.change({ label: 'typing', files: [['a-copy.role.yaml', 'later']] });
  session.revert(step);
  expect([text(), session.state.files.get('a-copy.role.yaml')]).toEqual([TEXT, 'later']);
});

it('changes nothing in a shared view', async () => {
  const { form, text } = await open(undefined, true);
  form.type(['metadata', 'name'], 'b');
  expect(text()).toBe(TEXT);
});

it('shows progress while many files are checked, and none for one', async () => {
  const { session, settle } = await open();
  const seen = new Set();
  session.store.subscribe(({ checking }) => checking && seen.add(checking.done));
  session.change({ label: 'edit', files: [['a.yaml', `${TEXT}\n`]] });
  await settle();
  expect(seen.size).toBe(0);

  const files = Array.from({ length: 600 }, (_, index) => [`${index}.yaml`, TEXT]);
  session.change({ label: 'import', files });
  expect((await settle()).checking).toBeUndefined();
  expect([...seen]).toEqual([0, 250, 500]);
});

it('takes up a stored comparison, with the verdict that can still be undone', async () => {
  const { session } = await open();
  await storeExtra('comparisons', 'w', storedComparison);
  await keepComparison(session, 'w');
  const names = async () =>
    (await session.ask((engine) => engine.compare())).roles.map(({ name }) => name);
  expect(await names()).toEqual([]);
  await undoVerdict(session);
  expect(await names()).toEqual(['a']);
});
