import { chmodSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { roleText, servedFolder } from '@/lib/testing/served-folder';

const ROLE = roleText('a');

function commitAll({ git }) {
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '-m', 'Add roles');
}

it('reads the committed manifests of a subfolder, and nothing above it', async () => {
  const odd = '-é "x";\n$(y).role.yaml';
  const files = {
    'in/a.role.yaml': ROLE,
    [`in/deep/${odd}`]: Buffer.from(`\uFEFF${ROLE}`, 'utf16le'),
    'in/package.json': '{}',
    'out.role.yaml': ROLE,
  };
  const folder = await servedFolder(files, 'in');
  symlinkSync('../out.role.yaml', folder.at('in/link.role.yaml'));
  commitAll(folder);
  folder.write({ 'in/a.role.yaml': 'edited', 'in/new.role.yaml': ROLE });
  expect(await folder.call('head', {})).toEqual({
    commit: folder.git('rev-parse', 'HEAD').toString().trim(),
    files: [
      ['a.role.yaml', ROLE],
      [`deep/${odd}`, ROLE],
    ],
    unread: [],
  });
});

it('explains a missing repository, and a missing commit', async () => {
  const { call, git } = await servedFolder();
  await expect(call('head', {})).rejects.toThrow('not in a git repository');
  git('init');
  await expect(call('head', {})).rejects.toThrow('no commit yet');
});

it('runs no program that the repository’s configuration names', async () => {
  const folder = await servedFolder({ 'a.role.yaml': ROLE, '.gitattributes': '* filter=x diff=x' });
  const { at, git, call } = folder;
  commitAll(folder);
  folder.write({ marker: `#!/bin/sh\ntouch '${at('ran')}'\n` });
  chmodSync(at('marker'), 0o755);
  for (const key of ['core.fsmonitor', 'core.pager', 'filter.x.smudge', 'diff.x.textconv'])
    git('config', key, at('marker'));
  expect((await call('head', {})).files).toEqual([['a.role.yaml', ROLE]]);

  // As a partial clone, whose missing text git would fetch with `uploadpack`.
  const blob = git('rev-parse', 'HEAD:a.role.yaml').toString().trim();
  rmSync(at(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
  git('config', 'remote.origin.url', at('.'));
  git('config', 'remote.origin.promisor', 'true');
  git('config', 'remote.origin.uploadpack', at('marker'));
  await call('head', {}).catch(() => undefined);
  expect(existsSync(at('ran'))).toBe(false);
});
