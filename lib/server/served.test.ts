import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { freshDatabase, startServer } from '../testing/server';

async function served(env = {}) {
  const database = await freshDatabase('sqlite', onTestFinished);
  const server = await startServer({ ...database.env, PORT: '', ...env });
  onTestFinished(server.stop);
  return server.origin;
}

it('takes a cookie no longer once its owner has signed out', async () => {
  const token = 'a-token-that-is-long-enough';
  const api = `${await served({ ROLESMITH_TOKEN: token })}/api/v1/registry`;
  const signedIn = await fetch(`${api}/session`, {
    method: 'POST',
    body: JSON.stringify({ token }),
  });
  const headers = { cookie: signedIn.headers.get('set-cookie').split(';')[0] };
  const access = async () => (await (await fetch(`${api}/status`, { headers })).json()).access;
  expect(await access()).toBe('publish');
  await fetch(`${api}/sign-out`, { method: 'POST', headers, redirect: 'manual' });
  expect(await access()).toBe('none');
});

it('names the limit for an action that is too large and comes in chunks', async () => {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  const response = await fetch(await served(), {
    method: 'POST',
    headers: { 'next-action': Object.keys(node)[0], 'content-type': 'text/plain' },
    body: new Blob(['x'.repeat(1.2e6)]).stream(),
    duplex: 'half',
  });
  expect([response.status, (await response.json()).error]).toEqual([413, 'body-too-large']);
});
