import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { kindById } from '@/lib/core/clients/formats';
import { Engine } from '@/lib/engine/engine';
import { markdown } from '@/lib/testing/imports';
import { createItem, STARTER_FORMATS } from './item-actions';
import { FieldEditor } from './field-editor';
import { renameRole } from './file-actions';
import { followManifests, regenerateFiles } from './generated-files';
import { deleteRole, duplicateRole } from './role-actions';
import { Session } from './session';

async function open(files = {}) {
  const session = new Session({
    name: 'test',
    files: new Map(Object.entries(files)),
    engine: new Engine(),
  });
  const settle = () => session.ask(async () => session.state);
  await settle();
  const text = (path) => session.state.files.get(path);
  return {
    session,
    settle,
    text,
    names: async () => (await settle()).roles.map(({ name }) => name).sort(),
  };
}

describe.each(STARTER_FORMATS)('a new item in the format $id', (format) => {
  it('has no error, is loaded by its client, and can be deleted', async () => {
    const { session, settle, names } = await open();
    await createItem(session, format, 'scout');
    const { roles } = await settle();
    const made = roles.find(({ id }) => id === session.state.openId);
    expect(made.item).toBe(format.item);
    expect(
      roles.flatMap(({ problems }) => problems).filter(({ severity }) => severity === 'error'),
    ).toEqual([]);
    if (format.client !== 'agents-md')
      expect(made.loadings.map(({ client }) => client)).toContain(format.client);

    deleteRole(session, made);
    expect(await names()).not.toContain(made.name);
  });
});

const NAMED = STARTER_FORMATS.filter(({ item }) =>
  ['agent', 'skill', 'command', 'server'].includes(item),
);

describe.each(NAMED)('a named item in the format $id', (format) => {
  it('can be copied, renamed and deleted', async () => {
    const { session, settle } = await open();
    const names = async () =>
      (await settle()).roles
        .filter(({ item }) => item === format.item)
        .map(({ name }) => name)
        .sort();
    await createItem(session, format, 'scout');
    const made = (await settle()).roles.find(({ name }) => name === 'scout');

    await duplicateRole(session, made);
    expect(await names()).toEqual(['scout', 'scout-copy']);
    await renameRole(session, made.id, 'ranger');
    expect(await names()).toEqual(['ranger', 'scout-copy']);
    deleteRole(
      session,
      session.state.roles.find(({ name }) => name === 'scout-copy'),
    );
    expect(await names()).toEqual(['ranger']);
  });
});

it('edits a header that is not valid YAML, and leaves its flaw alone', async () => {
  const path = '.claude/agents/a.md';
  const written = markdown('name: a\ndescription: Use when: asked\ntools: Read,Bash');
  const { session, text } = await open({ [path]: written });
  const [role] = session.state.roles;
  new FieldEditor(session, role.id, kindById(role.kind)).apply({
    type: 'set',
    path: ['tools', 2],
    value: 'Grep',
  });
  expect(text(path)).toBe(written.replace('Bash', 'Bash,Grep'));
});

describe('after a parent is extracted', () => {
  const [A, B, PARENT] = [
    '.claude/agents/core/a.md',
    '.claude/agents/b.md',
    'roles/base.role.yaml',
  ];
  const SHARED =
    '## Rules\n\n1. Read the whole change before you judge it.\n2. Say what you did not check.\n';
  const agent = (name) =>
    markdown(
      `name: ${name}\ntools: Read, Grep # few\ndescription: Acts`,
      `You are ${name}.\n\n${SHARED}\n## End\n\nStop, ${name}.`,
    );

  async function extracted() {
    const opened = await open({ [A]: agent('a'), [B]: agent('b') });
    const { session, text } = opened;
    onTestFinished(followManifests(session, true));
    const ids = session.state.roles.map(({ id }) => id);
    const { changes } = await session.ask((engine) => engine.extractParent(ids, 'base'));
    session.change({ label: 'extract', files: changes });
    const editParent = (old, next) =>
      session.change({ label: 'edit', files: [[PARENT, text(PARENT).replace(old, next)]] });
    return { ...opened, editParent };
  }
  const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

  it('the agents’ files are unchanged and generated, and the manifests lie in one folder', async () => {
    const { settle, text } = await extracted();
    const { roles } = await settle();
    expect([text(A), text(B)]).toEqual([agent('a'), agent('b')]);
    expect(roles.filter(({ generated }) => generated).map(({ file }) => file)).toEqual([B, A]);
    expect(roles.filter(({ base }) => !base).map(({ file }) => file)).toEqual([
      'roles/a.role.yaml',
      'roles/b.role.yaml',
      PARENT,
    ]);
  });

  it('they follow the parent, and one undo takes both back', async () => {
    const { session, text, editParent } = await extracted();
    editParent('judge', 'rate');
    await soon(() => expect(text(A)).toBe(agent('a').replace('judge', 'rate')));
    session.undo();
    expect([text(A), text(PARENT).includes('judge')]).toEqual([agent('a'), true]);
  });

  it('they gain a tool only after a yes', async () => {
    const { session, text, editParent } = await extracted();
    editParent('Grep', 'Bash');
    await soon(() => expect(session.state.outdated?.stale).toHaveLength(2));
    expect(text(A)).toBe(agent('a'));
    await regenerateFiles(session, [`${A}#0`]);
    expect([text(A), text(B)]).toEqual([agent('a').replace('Grep', 'Bash'), agent('b')]);
  });

  it('an outside edit is kept, and can be taken back into its source', async () => {
    const { session, settle, text } = await extracted();
    const edited = agent('a').replace('Stop, a.', 'Report, a.').replace(', Grep', '');
    session.receive([[A, edited]]);
    const { changes } = await session.ask((engine) => engine.takeBack(`${A}#0`));
    session.change({ label: 'take back', files: changes });
    const { roles } = await settle();
    expect(roles.find(({ file }) => file === A).generated.isEdited).toBe(false);
    expect(roles.find(({ file }) => file === 'roles/a.role.yaml').limits).toMatchObject({
      denied: ['Grep'],
    });
    expect([text(A), text('roles/a.role.yaml').includes('Report, a.')]).toEqual([edited, true]);
  });
});
