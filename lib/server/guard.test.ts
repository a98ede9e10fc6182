import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { guarded } from './guard';
import { RateLimiter } from './rate-limiter';
import { readSettings } from './settings';

async function statusOf(env, ...requests) {
  const server = createServer(guarded(readSettings(env), (_, response) => response.end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const statuses = [];
  for (const { path, ...headers } of requests) {
    const sent = request({
      host: '127.0.0.1',
      port: server.address().port,
      method: 'POST',
      path,
      headers,
      agent: false,
    });
    const [response] = await once(sent.end(), 'response');
    statuses.push(response.resume().statusCode);
  }
  return statuses;
}

const TEAM = { ROLESMITH_ALLOWED_HOSTS: 'https://roles.example' };

it.each([
  [{}, { host: 'localhost:3000', origin: 'http://localhost:3000' }, 200],
  [{}, { host: '[::1]:3000' }, 200],
  [{}, { host: 'rebound.example:3000' }, 403],
  [{}, { host: '127.0.0.1.rebound.example' }, 403],
  [{}, { host: 'rebound.example@localhost' }, 403],
  [{}, { host: '192.0.2.1' }, 403],
  [{}, { host: 'localhost:3000', origin: 'http://localhost:4000' }, 403],
  [{}, { host: 'localhost:3000', origin: 'null' }, 403],
  [
    {},
    { host: 'localhost', origin: 'http://other.example', 'x-forwarded-host': 'other.example' },
    403,
  ],
  [TEAM, { host: 'roles.example', origin: 'https://roles.example' }, 200],
  [TEAM, { host: '127.0.0.1:3000', origin: 'https://roles.example' }, 200],
  [TEAM, { host: 'roles.example', origin: 'https://other.example' }, 403],
  [{ ROLESMITH_LISTENS_ON: '0.0.0.0' }, { host: '192.0.2.1:3000' }, 200],
  [{ ROLESMITH_LISTENS_ON: '0.0.0.0' }, { host: 'rebound.example' }, 403],
])('with %j, answers %j with %i', async (env, headers, status) => {
  expect(await statusOf(env, headers)).toEqual([status]);
});

it('refuses a path that cannot be decoded, whatever the query holds', async () => {
  const paths = ['/registry/%E0/1', '/s/%', '/registry/%C3%A9/1?q=100%'];
  expect(await statusOf({}, ...paths.map((path) => ({ path })))).toEqual([400, 400, 200]);
});

it('limits each client’s rate, and believes only a proxy’s own word on who that is', async () => {
  const env = { ROLESMITH_REQUESTS_PER_MINUTE: '1' };
  const from = (chain) => ({ 'x-forwarded-for': chain });
  expect(await statusOf(env, from('a'), from('b'))).toEqual([200, 429]);
  const behindProxy = { ...env, ROLESMITH_BEHIND_PROXY: '1' };
  expect(await statusOf(behindProxy, from('a'), from('b'), from('c, b'))).toEqual([200, 200, 429]);
  const limiter = new RateLimiter(1);
  expect([0, 1000, 60_000].map((now) => limiter.take('a', now))).toEqual([0, 59, 0]);
});

it('counts as exposed behind a proxy or under a name, and names a bad setting', () => {
  expect(
    [{}, TEAM, { ROLESMITH_BEHIND_PROXY: '1' }].map((env) => readSettings(env).exposed),
  ).toEqual([false, true, true]);
  expect(() => readSettings({ ROLESMITH_LINK_STORAGE_MB: 'lots' })).toThrow(
    'ROLESMITH_LINK_STORAGE_MB',
  );
  expect(() => readSettings({ DATABASE_URL: 'mysql://a:secret@b' })).toThrow(
    /^(?!.*secret).*postgres/,
  );
});
