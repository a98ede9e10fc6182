import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { storeExtra } from '@/lib/backends/browser/extras';
import { serialize } from '@/lib/core/document/serialize';
import { KINDS } from '@/lib/core/kinds/kinds';
import { Engine } from '@/lib/engine/engine';
import { SAMPLE } from './browser-workspaces';
import { keepComparison, undoVerdict } from './comparison';
import { FieldEditor } from './field-editor';
import { followTypedName, renameRole as renameInSession } from './file-actions';
import storedComparison from './fixtures/comparison-v1.json';
import { setVersions } from './registry-actions';
import { deleteRole, deletionText, duplicateRole } from './role-actions';
import { Session } from './session';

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

const CHILD =
  'apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: child\nspec:\n  extends:\n    - role: a\n';
const family = () =>
  open(
    new Map([
      ['a.yaml', TEXT],
      ['child.yaml', CHILD],
    ]),
  );

it('makes references follow a typed name, in the same undo step', async () => {
  const { session, form, text } = await family();
  form.type(['metadata', 'name'], 'other');
  await followTypedName(session, 'a.yaml#0', 'a');
  expect(session.state.files.get('child.yaml')).toContain('- role: other');
  session.undo();
  expect([text(), session.state.files.get('child.yaml')]).toEqual([TEXT, CHILD]);
});

it('names the children of a role that is deleted', async () => {
  const { session } = await family();
  expect(deletionText(session, session.state.roles[0])).toContain('parent of `child`');
});

it('does not bring a renamed role back when another tab has edited its child', async () => {
  const { session, form } = await family();
  form.type(['metadata', 'description'], 'New');
  await renameInSession(session, 'a.yaml#0', 'other');
  const renaming = session.state.history.past.at(-1);
  session.receive([['child.yaml', `${session.state.files.get('child.yaml')}# More\n`]]);
  session.undo();
  expect([...session.state.files.keys()].sort()).toEqual(['child.yaml', 'other.yaml']);
  session.revert(renaming);
  expect([...session.state.files.keys()].sort()).toEqual(['a.yaml', 'child.yaml']);
  expect(session.state.files.get('child.yaml')).toBe(`${CHILD}# More\n`);
});

it('takes a snapshot before an edit that replaces most of a file', async () => {
  const taken = [];
  const snapshots = { take: async (label, files) => taken.push([label, files.get('a.yaml')]) };
  const engine = { update: async () => ({ files: [] }) };
  const session = new Session({
    name: 'Test',
    files: new Map([['a.yaml', TEXT]]),
    engine,
    snapshots,
  });
  for (const text of [`${TEXT}#`, `${TEXT}# Last`, 'x'])
    session.change({ label: 'edit', files: [['a.yaml', text]] });
  expect(taken).toEqual([
    ['Before editing a.yaml', TEXT],
    ['Before replacing most of a.yaml', `${TEXT}# Last`],
  ]);
});

it('gives a duplicated sprite its own fingerprint', async () => {
  const sprite = serialize(KINDS.sprite.starter('SOL-TEST', new Date()), 'yaml');
  const { session, settle } = await open(new Map([['a.sprite.yaml', sprite]]));
  await duplicateRole(session, session.state.roles[0]);
  const { roles } = await settle();
  expect(
    roles.map(({ problems }) => problems.filter(({ rule }) => rule.includes('fingerprint'))),
  ).toEqual([[], []]);
});

it('keeps a sprite’s fingerprint right when it sets the version', async () => {
  const sprite = serialize(KINDS.sprite.starter('SOL-TEST', new Date()), 'yaml');
  const { session, settle } = await open(new Map([['a.sprite.yaml', sprite]]));
  setVersions(session, session.state.files, [
    { file: 'a.sprite.yaml', document: 0, suggestedVersion: '7.0.0' },
  ]);
  const { files, roles } = await settle();
  expect(files.get('a.sprite.yaml')).toContain('7.0.0');
  expect(roles[0].problems.filter(({ rule }) => rule.includes('fingerprint'))).toEqual([]);
});

it('gives the embed a prompt with its iron laws', async () => {
  const text = `${TEXT}extensions:\n  identity: {name: Auditor, iron_law: [Never guess]}\n`;
  const { session } = await open(new Map([['a.yaml', text]]));
  expect(await session.ask((engine) => engine.prompt('a.yaml#0'))).toMatch(
    /Iron laws[^]*Never guess/,
  );
});
