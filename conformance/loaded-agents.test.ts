import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { REFERENCE, setUps, unpack } from '@/lib/testing/reference';
import { CLIENTS } from './clients';
import { harmlessText, QUESTIONS } from './loaded-agents';
import { runInRepository } from './run-client';

async function expectSameAgents(question, original) {
  const client = CLIENTS.find(({ name }) => name === question.client);
  const listed = original
    .run('list', '.', '--client', client.target, '--format', 'json')
    .json()
    .items.filter(({ kind }) => kind === 'agent')
    .map(({ name }) => name);

  const paths = original.list();
  const copy = project(
    paths
      .map((path) => [path, harmlessText(path, original.read)])
      .filter(([, text]) => text !== undefined),
  );
  const requests = [];
  const { output } = await runInRepository(
    client,
    copy.root,
    question.args(paths),
    (_request, body) => void requests.push(body),
  );
  const loaded = question
    .names(output, JSON.stringify(requests), listed)
    .filter((name) => !question.builtIn.includes(name));
  expect([...new Set(listed)].sort()).toEqual([...new Set(loaded)].sort());
}

describe.each(setUps())('%s', (setUp) => {
  const archive = join(REFERENCE, 'set-ups', `${setUp}.tar.gz`);
  const paths = execFileSync('tar', ['-tzf', archive], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  }).split('\n');
  const questions = QUESTIONS.filter(({ looksAt }) => paths.some((path) => looksAt.test(path)));

  it.runIf(questions.length === 0)('has no agent at its top for any client', () => {
    const repository = project();
    unpack(setUp, repository.root);
    const { items } = repository.run('list', '.', '--format', 'json').json();
    expect(items.filter(({ kind }) => kind === 'agent')).toEqual([]);
  });

  it.each(questions)('list names the agents that $client loads', async (question) => {
    const repository = project();
    unpack(setUp, repository.root);
    await expectSameAgents(question, repository);
  });
});

const SERVERS = [
  '{command: "true", args: [], tools: ["*"]}',
  '{command: "true", tools: ["*"]}',
  '{command: "true", args: []}',
  '{type: remote, command: "true", args: [], tools: ["*"]}',
];

function oddAgents(folder) {
  const agent = (name, more = '') => markdown(`name: ${name}\ndescription: Acts${more}`);
  return {
    [`${folder}/plain.md`]: agent('plain'),
    [`${folder}/file-name.md`]: agent('own-name'),
    [`${folder}/no-name.md`]: markdown('description: Acts'),
    [`${folder}/no-description.md`]: markdown('name: no-description'),
    [`${folder}/sub/deep.md`]: agent('deep'),
    [`${folder}/_under.md`]: agent('under'),
    [`${folder}/colon.md`]: agent('colon', ' when: asked'),
    [`${folder}/bom.md`]: `\uFEFF${agent('bom')}`,
    [`${folder}/crlf.md`]: agent('crlf').replaceAll('\n', '\r\n'),
    [`${folder}/late.md`]: `\n${agent('late')}`,
    [`${folder}/extra.md`]: agent('extra', '\nemoji: x'),
    ...Object.fromEntries(
      SERVERS.map((server, index) => [
        `${folder}/server-${index}.md`,
        agent(`server-${index}`, `\nmcp-servers: {s: ${server}}`),
      ]),
    ),
  };
}

it.each([
  ['Claude Code', '.claude/agents'],
  ['Copilot CLI', '.github/agents'],
  ['Gemini CLI', '.gemini/agents'],
  ['OpenCode', '.opencode/agents'],
])('list names the oddly written agents that %s loads', async (name, folder) => {
  const question = QUESTIONS.find(({ client }) => client === name);
  await expectSameAgents(question, project(oddAgents(folder)));
});
