import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { roleText, servedFolder } from '@/lib/testing/served-folder';
import { isLoopback } from '@/lib/server/settings';

async function post({ origin }, call, secret, body = '{}', method = 'POST') {
  const headers = secret === undefined ? {} : { 'x-rolesmith-secret': secret };
  const response = await fetch(`${origin}/folder-api/${call}`, { method, headers, body });
  return [response.status, (await response.json()).message];
}

it('answers only to its own secret', async () => {
  const [folder, other] = [
    await servedFolder({ 'a.role.yaml': roleText('a') }),
    await servedFolder(),
  ];
  const body = JSON.stringify({ since: 0, saves: [{ path: 'b.role.yaml', text: '', bases: [] }] });
  for (const secret of [undefined, '', other.secret, folder.secret.slice(1), `${folder.secret}0`]) {
    expect(await post(folder, 'open', secret)).toEqual([401, expect.stringContaining('secret')]);
    expect((await post(folder, 'sync', secret, body))[0]).toBe(401);
  }
  expect(folder.list()).toEqual(['a.role.yaml']);
  expect(await post(folder, 'open', folder.secret)).toEqual([200, undefined]);
});

it('refuses a peer that is not loopback, even with the secret', async () => {
  const folder = await servedFolder();
  folder.server.on('connection', (socket) =>
    Object.defineProperty(socket, 'remoteAddress', { value: '192.0.2.7' }),
  );
  expect((await post(folder, 'open', folder.secret))[0]).toBe(403);
});

it('tells loopback from the rest', () => {
  const near = ['127.0.0.1', '127.8.0.1', '::1', '::ffff:127.0.0.1', 'localhost'];
  const far = ['', '0.0.0.0', '::', '192.0.2.7', '::ffff:192.0.2.7', '127.0.0.1.example.com'];
  expect([...near, ...far].filter(isLoopback)).toEqual(near);
});

it('names what is wrong with a request', async () => {
  const folder = await servedFolder();
  const send = (call, body, method?) => post(folder, call, folder.secret, body, method);
  expect(await send('sync', '{')).toEqual([400, expect.stringContaining('not JSON')]);
  expect(await send('sync', '{"since":0,"saves":[{"path":1}]}')).toEqual([
    400,
    expect.stringMatching(/saves\.0\.path.*expected string/),
  ]);
  expect(await send('open', ' '.repeat(5_000_000))).toEqual([
    413,
    expect.stringContaining('4 MiB'),
  ]);
  expect((await send('constructor', '{}'))[0]).toBe(404);
  expect((await send('open', '{}', 'PUT'))[0]).toBe(405);
});

it.each([
  [['missing'], 'Cannot open missing: There is no such'],
  [['a.role.yaml'], 'It is not a folder'],
  [['.git'], 'git’s own files'],
  [['.', '--host', '0.0.0.0'], 'this computer only'],
])('exits 2 for `serve %s`', (args, message) => {
  const { run } = project({ 'a.role.yaml': '', '.git/HEAD': '' });
  expect(run('serve', ...args, '--port', '0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
