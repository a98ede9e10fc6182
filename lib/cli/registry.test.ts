import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { project, ROLESMITH } from '@/lib/testing/command-line';
import { callRegistry, publishTo, versioned } from '@/lib/testing/registry';
import { mplp } from '@/lib/testing/roles';
import { freshDatabase, startServer } from '@/lib/testing/server';

const TOKEN = 'a-token-for-tests';
const cleanUps = [];
let server;

beforeAll(async () => {
  const { env } = await freshDatabase('sqlite', (cleanUp) => cleanUps.push(cleanUp));
  server = await startServer({
    ...env,
    ROLESMITH_TOKEN: TOKEN,
    ROLESMITH_ALLOWED_HOSTS: 'roles.test',
  });
});
beforeEach(() => void vi.stubEnv('ROLESMITH_TOKEN', TOKEN));
afterAll(async () => {
  await server.stop();
  for (const cleanUp of cleanUps) cleanUp();
});

function remote(files) {
  const folder = project(files);
  return { ...folder, call: (...args) => folder.run(...args, '--server', server.origin) };
}

test('a pulled role has its published text, and resolves as it did', () => {
  const source = resolve('examples/team/backend-engineer.role.yaml');
  const { call, run, list } = remote();
  expect(call('publish', source, '--dry-run').stdout).toContain('Would publish 3 roles.');
  expect(call('publish', source).stdout).toContain(`${server.origin}/registry/engineer/1.1.0`);
  expect(call('publish', source).stdout).toContain('has all of these already');

  expect(call('pull', 'backend-engineer', '--out', 'roles').status).toBe(0);
  expect(list('roles')).toEqual([
    'backend-engineer.role.yaml',
    'engineer.role.yaml',
    'team-base.role.yaml',
  ]);
  expect(run('validate', 'roles').status).toBe(0);
  const flattened = (path) => run('resolve', 'backend-engineer', path).stdout;
  expect(flattened('roles')).toBe(flattened(source));
});

test('publish names a widening, and where a refused role is at fault', () => {
  const { call, write } = remote({ 'w.yaml': stringify(versioned('w@1.0.0', { allowed: [] })) });
  call('publish', '.');
  write({ 'w.yaml': stringify(versioned('w@1.1.0', { allowed: ['Bash'] })) });
  expect(call('publish', '.').stdout).toContain('It widens what 1.0.0 may do:\n  ! Gains `Bash`.');

  write({ 'bad.yaml': stringify(versioned('bad@1.0.0', { parents: ['nobody'] })) });
  expect(call('publish', '.').stdout).toContain('bad.yaml:8:13: error: It extends `nobody`');
  const refused = call('publish', '.', '--format', 'json');
  expect([refused.status, refused.json().published]).toEqual([1, false]);
});

test('pull writes all or none, and overwrites only with --force', async () => {
  const family = [versioned('kid@1.0.0', { parents: ['elder'] }), versioned('elder@1.0.0')];
  await publishTo(server.origin, family, TOKEN);
  const { call, read, list, root } = remote({
    'out/elder.role.yaml': 'mine',
    'outside.txt': 'kept',
  });
  const blocked = call('pull', 'kid@1.0.0', '--out', 'out', '--format', 'json');
  expect(blocked.status).toBe(1);
  expect(blocked.json().files.map(({ status }) => status)).toEqual(['new', 'differs']);
  expect([list('out'), read('out/elder.role.yaml')]).toEqual([['elder.role.yaml'], 'mine']);
  expect(call('pull', 'kid', '--out', 'out', '--force').status).toBe(0);
  expect(read('out/elder.role.yaml')).toBe(stringify(family[1]));

  mkdirSync(join(root, 'linked'));
  symlinkSync(join(root, 'outside.txt'), join(root, 'linked/elder.role.yaml'));
  expect(call('pull', 'kid', '--out', 'linked', '--force').stderr).toContain('Nothing was written');
  expect([list('linked'), read('outside.txt')]).toEqual([[], 'kept']);
  const absent = call('pull', 'kid@9.0.0', '--out', 'out', '--format', 'json');
  expect([absent.status, absent.json().error]).toEqual([1, 'version-not-found']);
});

test('an odd name survives the address, the page and the disk', async () => {
  const name = '../Ü 50%25/a@b?#';
  const { call, list } = remote({ 'odd.yaml': stringify({ ...mplp(name), version: '1.0.0+b' }) });
  call('publish', 'odd.yaml');
  expect(call('pull', `${name}@1.0.0+b`, '--out', 'out').status).toBe(0);
  expect(list()).toEqual(['odd.yaml', 'out/..-Ü 50%25-a@b-#.role.yaml']);
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const page = await fetch(`${server.origin}/registry/${encodeURIComponent(name)}`, { headers });
  expect(await page.text()).toContain(`<meta property="og:title" content="${name}@1.0.0+b"/>`);
});

test('pull stays inside --out, whatever names the server gives', async () => {
  const role = { version: '1.0.0', kind: 'ossa', syntax: 'yaml', text: 'text' };
  const roles = ['../up', '/root', 'CON', 'a', 'A'].map((name) => ({
    ...role,
    name,
    path: '../x',
  }));
  const answer = JSON.stringify({ name: 'a', version: '1.0.0', pins: [], notes: [], roles });
  const mock = createServer((_, response) => response.end(answer)).listen(0, '127.0.0.1');
  onTestFinished(() => void mock.close());
  await once(mock, 'listening');
  const { root, list } = project();
  const args = ['pull', 'a', '--out', 'out', '--server', `http://127.0.0.1:${mock.address().port}`];
  await promisify(execFile)(process.execPath, [ROLESMITH, ...args], { cwd: root });
  expect(list()).toEqual(
    ['-root', '..-up', 'A-2', '_CON', 'a'].map((stem) => `out/${stem}.role.yaml`),
  );
});

test('without the token nothing is read or written, and the log holds neither it nor a manifest', async () => {
  const secret = versioned('private@1.0.0', { metadata: { description: 'Confidential' } });
  await publishTo(server.origin, [secret], TOKEN);
  vi.stubEnv('ROLESMITH_TOKEN', 'wrong');
  const refused = remote().call('pull', 'private', '--out', 'out', '--format', 'json');
  expect([refused.status, refused.json().error]).toEqual([1, 'token-needed']);

  expect((await publishTo(server.origin, [secret])).status).toBe(401);
  for (const path of ['', '/private', '/private/1.0.0', '/private/1.0.0/dependents'])
    expect((await callRegistry(server.origin, `/roles${path}`)).status).toBe(401);
  const parents = await callRegistry(server.origin, '/parents', { body: { names: ['private'] } });
  expect([parents.status, await parents.json()]).toEqual([200, { found: [] }]);
  for (const path of ['', '/private', '/private/latest']) {
    const page = await (await fetch(`${server.origin}/registry${path}`)).text();
    expect(page).toContain('This registry is private');
    expect(page).not.toMatch(/Confidential|1\.0\.0|og:title/);
  }
  expect(server.log()).not.toMatch(new RegExp(`${TOKEN}|Confidential`));
});
