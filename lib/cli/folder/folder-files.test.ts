import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { roleText, servedFolder } from '@/lib/testing/served-folder';

it('takes the manifests, and says which role files it cannot read', async () => {
  const { call, paths } = await servedFolder({
    'a.role.yaml': '',
    '.agents/b.yaml': roleText('b'),
    'package.json': '{}',
    'binary.role.yaml': Buffer.from([0, 0, 0, 1, 0, 0]),
    'node_modules/x/c.role.yaml': roleText('c'),
    '.git/d.role.yaml': roleText('d'),
  });
  expect(await paths()).toEqual(['.agents/b.yaml', 'a.role.yaml']);
  expect((await call('open', {})).unread).toEqual([
    { path: 'binary.role.yaml', reason: expect.stringContaining('not a text file') },
  ]);
});

it('keeps a file while its text is empty or no role', async () => {
  const { write, paths } = await servedFolder({ 'b.yaml': roleText('b') });
  await paths();
  for (const text of ['', 'a: 1', '{{']) {
    write({ 'b.yaml': text });
    expect(await paths()).toEqual(['b.yaml']);
  }
});

it('reads nothing through a link, and names the links that lead out', async () => {
  const files = { 'in/a.role.yaml': roleText('a'), 'out/x.role.yaml': roleText('outsider') };
  const { at, call, paths } = await servedFolder(files, 'in');
  symlinkSync(at('out/x.role.yaml'), at('in/file.role.yaml'));
  symlinkSync(at('out'), at('in/folder'));
  symlinkSync(at('in'), at('in/loop'));
  symlinkSync(at('in/a.role.yaml'), at('in/alias.role.yaml'));
  expect(await paths()).toEqual(['a.role.yaml']);
  expect((await call('open', {})).unread.map(({ path }) => path)).toEqual([
    'file.role.yaml',
    'folder',
  ]);
});

it('follows files that are changed, replaced, added and removed', async () => {
  const { at, call, write, watch } = await servedFolder({ 'a.role.yaml': roleText('a') });
  await watch();
  let { revision } = await call('open', {});
  const next = async () => {
    await call('wait', { since: revision });
    const answer = await call('sync', { since: revision, saves: [] });
    revision = answer.revision;
    return answer.changes;
  };

  write({ 'a.role.yaml': 'one' });
  expect(await next()).toEqual([{ path: 'a.role.yaml', text: 'one' }]);
  write({ draft: 'two' });
  renameSync(at('draft'), at('a.role.yaml'));
  expect(await next()).toEqual([{ path: 'a.role.yaml', text: 'two' }]);
  write({ 'new/deep/b.role.yaml': 'three' });
  expect(await next()).toEqual([{ path: 'new/deep/b.role.yaml', text: 'three' }]);
  rmSync(at('new'), { recursive: true });
  expect(await next()).toEqual([{ path: 'new/deep/b.role.yaml' }]);
});

it('holds the clients’ own agent files, and passes over documentation', async () => {
  const agent = '---\nname: helper\ndescription: Helps.\n---\nHelp.\n';
  const { call } = await servedFolder({ '.claude/agents/helper.md': agent, 'README.md': '# Hi' });
  expect((await call('open', {})).files).toEqual([['.claude/agents/helper.md', agent]]);
});
