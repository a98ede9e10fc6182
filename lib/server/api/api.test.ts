import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readLink } from '@/lib/links/short-link';
import { project } from '@/lib/testing/command-line';
import { filesOf, ossa } from '@/lib/testing/roles';
import { freshDatabase, startServer } from '@/lib/testing/server';
import openApi from '@/schemas/openapi.json';
import { api } from './api';

let server, dataDir;
const cleanUps = [];
beforeAll(async () => {
  const database = await freshDatabase('sqlite', (cleanUp) => cleanUps.push(cleanUp));
  [server, dataDir] = [await startServer(database.env), database.dataDir];
}, 120_000);
afterAll(async () => {
  await server.stop();
  for (const cleanUp of cleanUps) cleanUp();
});

const roles = filesOf(
  ossa('a', { role: 'Words to keep to ourselves', tools: { allowed: ['Read'] } }),
);
const files = [...roles].map(([path, text]) => ({ path, text }));

async function post(path, body, more) {
  const text = body.constructor === Object ? JSON.stringify(body) : body;
  const response = await fetch(`${server.origin}/api/v1/${path}`, {
    method: 'POST',
    body: text,
    ...more,
  });
  return { status: response.status, ...(await response.json()) };
}

it('documents exactly the routes that it has', () => {
  const actual = api.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path}`);
  const documented = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.keys(methods)
      .filter((method) => method !== 'parameters')
      .map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect([...new Set(actual)].sort()).toEqual(documented.sort());
});

it('validates and exports, and widens only with consent', async () => {
  expect(await post('validate', { files })).toMatchObject({ status: 200, valid: true });
  expect((await post('export', { files, targets: ['claude-code'] })).files[0].path).toBe(
    '.claude/agents/a.md',
  );
  expect(await post('export', { files, targets: ['agents-md'] })).toMatchObject({
    status: 409,
    error: 'would-widen',
  });
  expect(
    (await post('export', { files, targets: ['agents-md'], allowWidening: true })).status,
  ).toBe(200);
});

it('refuses a malformed or oversized request, and says why', async () => {
  expect((await post('validate', '{')).message).toContain('not JSON');
  expect((await post('validate', { files: [{ path: 'a' }] })).message).toContain('files.0.text');
  expect((await post('links?expires=soon', 'x')).status).toBe(400);
  const limit = 8 * 2 ** 20;
  expect((await post('links', new Uint8Array(limit))).status).toBe(201);
  expect(await post('links', new Uint8Array(limit + 1))).toMatchObject({
    status: 413,
    message: expect.stringContaining('8 MiB'),
  });
  const unannounced = new Blob([new Uint8Array(3 * 2 ** 20)]).stream();
  expect((await post('validate', unannounced, { duplex: 'half' })).status).toBe(413);
});

it('shares from the command line, and keeps neither the roles nor the key', async () => {
  const { run } = project([...roles].map(([path, text]) => [`private/roles/${path}`, text]));
  const long = run('share', 'private/roles').stdout.trim();
  expect((await readLink('', long)).files).toEqual([...roles]);

  const { link, revokeToken, expiresAt } = run(
    'share',
    'private',
    '--expires',
    '1d',
    '--server',
    server.origin,
    '--format',
    'json',
  ).json();
  expect(Date.parse(expiresAt)).toBeGreaterThan(Date.now());
  expect((await readLink(server.origin, link)).files).toEqual([...roles]);
  const kept =
    readdirSync(dataDir)
      .map((name) => readFileSync(`${dataDir}/${name}`, 'latin1'))
      .join() + server.log();
  for (const secret of ['ourselves', link.split('#')[1], revokeToken])
    expect(kept).not.toContain(secret);

  expect(run('share', link, '--revoke=wrong').stderr).toContain('Only the token');
  expect(run('share', link, `--revoke=${revokeToken}`).status).toBe(0);
  await expect(readLink(server.origin, link)).rejects.toThrow('was revoked');
});
