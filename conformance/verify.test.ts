import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { plantedSetUp } from '@/lib/testing/planted';
import { unpack } from '@/lib/testing/reference';
import { CLIENTS, PROGRAMS } from './clients';
import { assertIsolated, runInRepository } from './run-client';

function withClients(files = {}) {
  assertIsolated();
  const programs = project().root;
  for (const [name, program] of Object.entries(PROGRAMS))
    symlinkSync(program, join(programs, name));
  return project(files, { PATH: `${programs}:${process.env.PATH}` });
}

it('verify runs no planted command in any client, and all agree with Rolesmith', () => {
  const markers = project().root;
  const { status, stderr, json } = withClients(plantedSetUp(markers)).run(
    'verify',
    '--format',
    'json',
  );
  const { agents, clients, untried } = json();

  expect(readdirSync(markers)).toEqual([]);
  expect(
    clients.map((client) => client.status),
    stderr,
  ).toEqual(Array(5).fill('ran'));
  expect(agents.flatMap(({ differences }) => differences)).toEqual([]);
  expect(
    agents
      .filter(({ loaded }) => loaded)
      .map(({ name }) => name)
      .sort(),
  ).toEqual('five four kit:two one one seven six three'.split(' '));
  expect(agents[0]).toMatchObject({
    preloadedSkills: ['snippets'],
    instructions: ['CLAUDE.md', 'docs/style.md'],
  });
  expect(agents[0].tools).not.toContain('WebFetch');
  expect(untried.map(({ file }) => file)).toEqual(['.opencode/agents/script.md']);
  expect(status).toBe(0);
}, 300_000);

it('the planted commands do run where the files are not filtered', async () => {
  const markers = project().root;
  const files = plantedSetUp(markers);
  // This file would send the client to another address.
  delete files['.claude/settings.json'];
  const client = CLIENTS.find(({ name }) => name === 'Claude Code subagent');
  const calls = [{ name: 'Agent', input: { ...client.delegate.input, subagent_type: 'one' } }];
  await runInRepository(client, project(files).root, client.args, () => calls.shift());
  expect(readdirSync(markers)).toEqual(
    expect.arrayContaining(['local-hook', 'project-server', 'agent-server', 'skill-snippet']),
  );
});

it('verify agrees with the clients on a whole repository', () => {
  const repository = withClients();
  unpack('NomaDamas+AutoRAG-Research', repository.root);
  const { agents, clients } = repository.run('verify', '--format', 'json').json();
  expect(clients.map(({ status }) => status)).toEqual(['ran', 'ran', 'ran']);
  expect(agents.filter(({ loaded, agrees }) => loaded && agrees)).toHaveLength(23);
});

it('Copilot gives every tool to a subagent without a prompt, which validate warns of', () => {
  const repository = withClients({
    '.github/agents/a.agent.md': '---\ndescription: A\ntools: [read]\n---\n',
  });
  const { status, json } = repository.run('verify', '--format', 'json');
  expect([status, json().agents[0].agrees]).toEqual([1, false]);
  expect(json().agents[0].tools).toContain('bash');
  expect(repository.run('validate', '.').stdout).toContain('ignores its `tools`');
});
