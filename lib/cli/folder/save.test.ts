import { spawn } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { versionOf } from '@/lib/backends/folder/protocol';
import { roleText, servedFolder } from '@/lib/testing/served-folder';

const PATH = 'a.role.yaml';
const COPY = 'a-conflict-1.role.yaml';
const [BASE, MINE, THEIRS] = ['Base.', 'Mine é.', 'Theirs.'].map((role) => roleText('a', role));

it('creates, replaces and deletes files, and leaves nothing else behind', async () => {
  const { save, read, list } = await servedFolder();
  await save('roles/a.yaml', BASE);
  await save('roles/a.yaml', '', BASE);
  expect((await save('roles/a.yaml', MINE, '')).conflicts).toEqual([]);
  expect([list(), read('roles/a.yaml')]).toEqual([['roles/a.yaml'], MINE]);
  await save('roles/a.yaml', undefined, MINE);
  expect(list()).toEqual([]);
});

it.each([
  ['UTF-8 with a BOM and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 without a BOM', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(`# \x93\n${text}`, 'latin1')],
])('keeps %s, and the mode', async (_, encode) => {
  const { at, call, save } = await servedFolder({ [PATH]: encode(BASE) });
  chmodSync(at(PATH), 0o766);
  const [[, text]] = (await call('open', {})).files;
  await save(PATH, text.replace('Base.', 'Mine é.'), text);
  expect(readFileSync(at(PATH))).toEqual(encode(MINE));
  expect(statSync(at(PATH)).mode & 0o777).toBe(0o766);
});

describe('a conflict', () => {
  it('keeps both edits, the copy as private as the original', async () => {
    const { at, save, read } = await servedFolder({ [PATH]: THEIRS });
    chmodSync(at(PATH), 0o600);
    const { conflicts, changes } = await save(PATH, MINE, BASE);
    expect(conflicts).toEqual([{ kind: 'both-edited', path: PATH, copy: COPY }]);
    expect(changes).toEqual([{ path: COPY, text: THEIRS }]);
    expect([read(PATH), read(COPY), statSync(at(COPY)).mode & 0o777]).toEqual([
      MINE,
      THEIRS,
      0o600,
    ]);

    await save(PATH, 'third', BASE);
    expect([read(COPY), read('a-conflict-2.role.yaml')]).toEqual([THEIRS, MINE]);
  });

  it('leaves the disk’s text in place when the save comes from a closed page', async () => {
    const { save, read, list } = await servedFolder({ [PATH]: THEIRS });
    // Once as the page closes, and once more from its journal.
    await save(PATH, MINE, BASE, true);
    await save(PATH, MINE, BASE, true);
    expect([read(PATH), read(COPY), list().length]).toEqual([THEIRS, MINE, 2]);
  });

  it('lets an edit beat a deletion, on either side', async () => {
    const { at, save, read } = await servedFolder({ [PATH]: THEIRS });
    expect(await save(PATH, undefined, BASE)).toMatchObject({
      conflicts: [{ kind: 'edited-on-disk' }],
      changes: [{ path: PATH, text: THEIRS }],
    });
    rmSync(at(PATH));
    expect((await save(PATH, MINE, THEIRS)).conflicts).toMatchObject([{ kind: 'deleted-on-disk' }]);
    expect(read(PATH)).toBe(MINE);
  });
});

describe('what is not in the workspace', () => {
  it('is neither overwritten nor deleted', async () => {
    const { save, read } = await servedFolder({ 'compose.yaml': 'services: {}' });
    await save('compose.yaml', undefined, 'services: {}');
    const { conflicts } = await save('compose.yaml', MINE, 'services: {}');
    expect(conflicts).toMatchObject([{ kind: 'saved-beside' }]);
    expect([read('compose.yaml'), read(conflicts[0].copy)]).toEqual(['services: {}', MINE]);
  });

  it('cannot be reached by a path or a link', async () => {
    const files = { 'in/.git/HEAD': '', 'out/a.role.yaml': BASE };
    const { at, save, read, list } = await servedFolder(files, 'in');
    symlinkSync(at('out'), at('in/linked'));
    symlinkSync(at('in/.git'), at('in/inner'));
    for (const path of [
      '../out/a.role.yaml',
      'x/../../out/b.role.yaml',
      at('out/a.role.yaml'),
      'linked/a.role.yaml',
      'linked/new/b.role.yaml',
      'inner/a.role.yaml',
      '.git/a.role.yaml',
      '.GIT/a.role.yaml',
      'node_modules/a.role.yaml',
      'a\0.role.yaml',
      'run.sh',
      '',
    ]) {
      const answer = await save(path, MINE, BASE);
      expect(answer.refused, path).toMatchObject([{ path }]);
      expect(answer.changes, path).toEqual([{ path }]);
      await save(path, undefined, BASE);
    }
    expect((await save('.vscode/tasks.json', '{}')).refused).toHaveLength(1);
    expect([list(), read('out/a.role.yaml')]).toEqual([Object.keys(files), BASE]);
  });

  it('is untouched when a file of the workspace turns into a link to it', async () => {
    const files = { 'in/a.role.yaml': BASE, 'out.role.yaml': BASE };
    const { at, paths, save, read } = await servedFolder(files, 'in');
    await paths();
    rmSync(at('in/a.role.yaml'));
    symlinkSync(at('out.role.yaml'), at('in/a.role.yaml'));
    await save(PATH, MINE, BASE);
    expect([read('out.role.yaml'), read(`in/${COPY}`)]).toEqual([BASE, MINE]);
  });
});

it('keeps the old file of a rename whose new file cannot be saved', async () => {
  const { call, list } = await servedFolder({ [PATH]: BASE });
  const saves = [
    { path: PATH, bases: [versionOf(BASE)] },
    { path: `${'b'.repeat(300)}.role.yaml`, text: BASE, bases: [versionOf(undefined)] },
  ];
  const { refused } = await call('sync', { since: 0, saves });
  expect([refused.length, refused[0].reason, list()]).toEqual([2, 'Its name is too long.', [PATH]]);
});

it('waits with a save while a command writes into the folder', async () => {
  const folder = await servedFolder();
  mkdirSync(folder.at('.rolesmith-writing.lock'));
  const command = 'sleep 0.3; echo * > seen.txt; rmdir .rolesmith-writing.lock';
  spawn('sh', ['-c', command], { cwd: folder.root });
  await folder.save('a.role.yaml', roleText('a'));
  expect([folder.read('seen.txt'), folder.read('a.role.yaml')]).toEqual(['*\n', roleText('a')]);
});
