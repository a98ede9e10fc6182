import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DIALECTS, freshDatabase, startServer } from '@/lib/testing/server';

async function instance(env) {
  const server = await startServer({ ...env, ROLESMITH_REQUESTS_PER_MINUTE: '0' });
  onTestFinished(server.stop);
  return server;
}

const store = ({ origin }, body) => fetch(`${origin}/api/v1/links`, { method: 'POST', body });

describe.each(DIALECTS)('on %s', (dialect) => {
  it('loses no acknowledged link when two instances write at once and are killed', async () => {
    const { env } = await freshDatabase(dialect, onTestFinished);
    const servers = await Promise.all([instance(env), instance(env)]);
    const acknowledged = new Map();
    const writeUntilKilled = async (server, writer) => {
      for (let count = 0; ; count++) {
        const body = `${writer} ${count}`;
        const answer = await store(server, body)
          .then((response) => response.json())
          .catch(() => undefined);
        if (!answer) return;
        expect(answer).toHaveProperty('id');
        acknowledged.set(answer.id, body);
        if (count === 20) void server.kill();
      }
    };
    await Promise.all(
      [0, 1, 2, 3, 4, 5].map((writer) => writeUntilKilled(servers[writer % 2], writer)),
    );

    expect(acknowledged.size).toBeGreaterThan(40);
    const { origin } = await instance(env);
    for (const [id, body] of acknowledged)
      expect(await (await fetch(`${origin}/api/v1/links/${id}`)).text()).toBe(body);
  });
});

it.runIf(DIALECTS.includes('postgres'))(
  'outlives PostgreSQL going away, and finds it again',
  async () => {
    const { env, databaseUrl } = await freshDatabase('postgres', onTestFinished);
    const [target, sockets] = [new URL(databaseUrl), new Set()];
    let isUp = true;
    const relay = createServer((client) => {
      if (!isUp) return client.destroy();
      const upstream = connect(Number(target.port), target.hostname);
      for (const socket of [client, upstream]) sockets.add(socket.on('error', () => undefined));
      client.pipe(upstream).pipe(client);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => relay.close());
    const server = await instance({
      ...env,
      DATABASE_URL: Object.assign(new URL(target), { port: relay.address().port }).href,
    });

    expect((await store(server, 'a')).status).toBe(201);
    isUp = false;
    for (const socket of sockets) socket.destroy();
    expect(await (await store(server, 'b')).json()).toMatchObject({
      error: 'database-unavailable',
    });
    expect(await (await fetch(`${server.origin}/api/health`)).json()).toMatchObject({
      database: 'down',
    });
    isUp = true;
    expect((await store(server, 'c')).status).toBe(201);
  },
);
