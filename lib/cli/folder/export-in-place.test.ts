import { rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { roleText, servedFolder } from '@/lib/testing/served-folder';

const AGENT = '.claude/agents/a.md';
const ROLES = {
  'roles/a.role.yaml': `${roleText('a')}  tools:\n    allowed: [Read]\n`,
  'roles/b.role.yaml': roleText('b'),
};

async function planned({ call }, target, roles?) {
  const choice = { targets: [target], roles, lenient: false };
  const plan = await call('plan-export', choice);
  const write = (consent = {}) =>
    call('write-export', {
      ...choice,
      digest: plan.digest,
      allowWidening: false,
      force: false,
      ...consent,
    });
  return { ...plan, write };
}

it('writes exactly what it showed, which is what the command would write', async () => {
  const folder = await servedFolder(ROLES);
  const { writes, write } = await planned(folder, 'claude-code');
  expect(folder.list()).toEqual(Object.keys(ROLES));
  await write();
  const written = folder.list().filter((path) => !(path in ROLES));
  expect(written.map((path) => [path, folder.read(path)])).toEqual(
    writes.map(({ path, after }) => [path, after]),
  );
  expect(folder.run('export', 'roles', '--to', 'claude-code', '--out', '.', '--check').status).toBe(
    0,
  );
  expect((await planned(folder, 'claude-code')).writes).toEqual([]);
});

it.each([
  ['a role', { 'roles/b.role.yaml': roleText('b', 'Stop.') }],
  ['a file of the project', { [AGENT]: 'Mine.' }],
])('writes nothing if %s changed after the plan was shown', async (_, change) => {
  const folder = await servedFolder(ROLES);
  const { write } = await planned(folder, 'claude-code');
  folder.write(change);
  await expect(write({ force: true })).rejects.toThrow('changed after the differences were shown');
  expect(folder.list()).not.toContain('.claude/agents/b.md');
});

it('needs a yes to widen, and another to overwrite', async () => {
  const folder = await servedFolder({ ...ROLES, [AGENT]: 'Mine.' });
  const codex = await planned(folder, 'codex');
  await expect(codex.write({ force: true })).rejects.toThrow('would be widened');
  await codex.write({ allowWidening: true });

  const claude = await planned(folder, 'claude-code');
  await expect(claude.write({ allowWidening: true })).rejects.toThrow('not written by Rolesmith');
  expect(folder.read(AGENT)).toBe('Mine.');
  await claude.write({ force: true });
  folder.write({ [AGENT]: `${folder.read(AGENT)}Edited.` });
  await expect((await planned(folder, 'claude-code')).write()).rejects.toThrow('was edited');
});

it('removes the files of a deleted role, and of no other', async () => {
  const cursorRule = '---\ndescription: Style\nalwaysApply: true\n---\nBe brief.\n';
  const folder = await servedFolder({ ...ROLES, '.cursor/rules/style.mdc': cursorRule });
  expect(folder.run('export', '.', '--to', 'claude-code', '--out', '.').status).toBe(0);
  const removed = async (roles?) =>
    (await planned(folder, 'claude-code', roles)).writes
      .filter(({ after }) => after === undefined)
      .map(({ path }) => path);
  expect(await removed(['roles/b.role.yaml#0'])).toEqual([]);
  rmSync(folder.at('roles/a.role.yaml'));
  expect(await removed()).toEqual([AGENT]);
});

it('keeps exported manifests out of the workspace', async () => {
  const folder = await servedFolder(ROLES);
  await (await planned(folder, 'ossa')).write();
  expect(folder.list()).toContain('a.role.yaml');
  expect(await folder.paths()).toEqual(['.rolesmith/exported.json', ...Object.keys(ROLES)]);
});

it('neither shows nor writes what lies behind a link to outside', async () => {
  const files = { 'in/a.role.yaml': roleText('a'), 'out/agents/a.md': 'Private.' };
  const folder = await servedFolder(files, 'in');
  symlinkSync(folder.at('out'), folder.at('in/.claude'));
  const plan = await planned(folder, 'claude-code');
  expect(JSON.stringify(plan)).not.toContain('Private.');
  await expect(plan.write({ force: true })).rejects.toThrow('leads out');
  expect(folder.read('out/agents/a.md')).toBe('Private.');
});
