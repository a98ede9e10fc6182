import { expect, onTestFinished, test } from 'vitest';
import { callRegistry, publishTo, uploaded, versioned } from '@/lib/testing/registry';
import { DIALECTS, freshDatabase, startServer } from '@/lib/testing/server';

const ROUNDS = 15;
const WRITERS = 3;
const ACKNOWLEDGED_BEFORE_KILL = 40;

async function start(env) {
  const server = await startServer(env);
  onTestFinished(() => server.stop());
  return server;
}

async function textsOf({ origin }, name) {
  const response = await callRegistry(origin, `/roles/${name}/1.0.0`);
  return response.status === 404 ? [] : (await response.json()).roles.map(({ text }) => text);
}

const textsIn = (roles) => uploaded(...roles).map(({ text }) => text);
const familyOf = (name) => [
  versioned(`${name}@1.0.0`, { parents: [`${name}-base`] }),
  versioned(`${name}-base@1.0.0`, { role: `The parent of ${name}.` }),
];

/** Both instances are asked for one version at once, with different content. */
async function contest(servers, name) {
  const rivals = servers.map((_, index) => versioned(`${name}@1.0.0`, { role: `From ${index}` }));
  const answers = await Promise.all(servers.map(({ origin }, i) => publishTo(origin, [rivals[i]])));
  const statuses = answers.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([201, 409]);
  const winner = statuses.indexOf(201);
  expect(await textsOf(servers[1 - winner], name)).toEqual(textsIn([rivals[winner]]));
}

/** Publishes through every instance, and kills them all while other requests are under way. */
async function publishUntilKilled(servers) {
  const [sent, acknowledged] = [[], new Set()];
  const write = async ({ origin }) => {
    for (;;) {
      const name = `family-${sent.length}`;
      sent.push(name);
      const response = await publishTo(origin, familyOf(name)).catch(() => undefined);
      if (!response) return;
      expect(response.status).toBe(201);
      acknowledged.add(name);
      if (acknowledged.size === ACKNOWLEDGED_BEFORE_KILL)
        await Promise.all(servers.map((server) => server.kill()));
    }
  };
  await Promise.all(
    servers.flatMap((server) => Array.from({ length: WRITERS }, () => write(server))),
  );
  return { sent, acknowledged };
}

test.each(DIALECTS)(
  'two instances and kill -9 lose no acknowledged publish on %s',
  async (dialect) => {
    const { env } = await freshDatabase(dialect, onTestFinished);
    const servers = await Promise.all([start(env), start(env)]);
    for (let round = 0; round < ROUNDS; round++) await contest(servers, `contested-${round}`);
    const { sent, acknowledged } = await publishUntilKilled(servers);
    expect(acknowledged.size).toBeGreaterThanOrEqual(ACKNOWLEDGED_BEFORE_KILL);

    const successor = await start(env);
    for (const name of sent) {
      const [whole, parent] = [
        await textsOf(successor, name),
        await textsOf(successor, `${name}-base`),
      ];
      // A publish that got no answer may have gone in, but only whole.
      if (acknowledged.has(name) || parent.length > 0)
        expect(whole).toEqual(textsIn(familyOf(name)));
      else expect(whole).toEqual([]);
    }
    expect((await publishTo(successor.origin, familyOf('afterwards'))).status).toBe(201);
  },
);
