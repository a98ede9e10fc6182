import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { uploaded, versioned } from '@/lib/testing/registry';

import { api } from './api';

const ROOT = '/api/v1/registry';
const files = uploaded(versioned('a@1.0.0'));
const post = (path, body) => api.request(ROOT + path, { method: 'POST', body });

function withSettings(env) {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries({ ROLESMITH_TOKEN: '', DATABASE_URL: '', ...env }))
    vi.stubEnv(name, value);
}

test('what the designer asks is answered with 200 while the database is down', async () => {
  withSettings({ ROLESMITH_DATA_DIR: join(project({ file: '' }).root, 'file') });
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const status = await api.request(`${ROOT}/status`);
  expect([status.status, (await status.json()).outage]).toEqual([
    200,
    expect.stringContaining('database'),
  ]);
  const parents = await post('/parents', '{"names": ["a"]}');
  expect([parents.status, await parents.json()]).toEqual([200, { found: [] }]);
  expect((await post('/roles', JSON.stringify({ files }))).status).toBe(503);
  expect(new Set(log.mock.calls.flat())).toEqual(new Set(['The database failed: EEXIST']));
});

test('an exposed server without a token takes no publish, even if its registry is public', async () => {
  withSettings({ ROLESMITH_ALLOWED_HOSTS: 'roles.test', ROLESMITH_PUBLIC_REGISTRY: '1' });
  const answer = await post('/roles', JSON.stringify({ files }));
  expect([answer.status, (await answer.json()).error]).toEqual([403, 'registry-closed']);
});

test('a misspelt dryRun publishes nothing', async () => {
  withSettings({ ROLESMITH_DATA_DIR: project().root });
  expect((await post('/roles', JSON.stringify({ files, dry_run: true }))).status).toBe(400);
});

test.each([
  ['wrong', '/registry/a', '/registry/a?token=wrong'],
  ['right', '/registry?q=a', '/registry?q=a'],
  ['right', '//elsewhere.test/page', '/registry'],
])('signing in with the %s token from %s leads to %s', async (token, next, location) => {
  withSettings({ ROLESMITH_TOKEN: 'right' });
  const { headers } = await post('/session', new URLSearchParams({ token, next }));
  expect([headers.get('Location'), headers.has('Set-Cookie')]).toEqual([
    location,
    token === 'right',
  ]);
});
