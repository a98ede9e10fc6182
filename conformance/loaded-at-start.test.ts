import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { CLIENTS } from './clients';
import { AGENT_QUESTIONS } from './loaded-items';
import { runInRepository } from './run-client';

const mark = (path) => `This text stands in <${path}>, and nowhere else.\n`;
const marked = (path, more = '') => [path, mark(path) + more];
const headed = (path, header) => [path, markdown(header, mark(path))];

const INSTRUCTIONS = [
  marked('AGENTS.md', '@docs/agents.md\n'),
  marked('CLAUDE.md', 'See @docs/claude.md and `@docs/quoted.md`.\n'),
  marked('GEMINI.md', '@./docs/gemini.md\n'),
  marked('docs/claude.md', '@deeper.md\n'),
  ...['agents', 'gemini', 'quoted', 'deeper', 'style'].map((name) => marked(`docs/${name}.md`)),
  ...['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].map((name) => marked(`service/${name}`)),
  marked('CLAUDE.local.md'),
  marked('.claude/rules/always.md'),
  headed('.claude/rules/go.md', 'paths: ["**/*.go"]'),
  marked('.github/copilot-instructions.md'),
  headed('.github/instructions/all.instructions.md', 'applyTo: "**"'),
  headed('.github/instructions/go.instructions.md', 'applyTo: "**/*.go"'),
  ['opencode.json', '{"instructions": ["docs/style.md"]}'],
];

const STARTS = {
  'Claude Code': '-p hi',
  'Copilot CLI': '-s -p hi',
  'Codex subagent': 'exec hi',
  'Gemini CLI': '-m gemini-2.5-flash -p hi',
  OpenCode: 'run --title hi hi',
};

const listed = (repository, client) =>
  repository.run('list', '.', '--client', client.target, '--format', 'json').json().items;

it.each(Object.keys(STARTS))('list names the instructions that %s starts with', async (name) => {
  const client = CLIENTS.find((own) => own.name === name);
  const repository = project(INSTRUCTIONS);
  const predicted = listed(repository, client)
    .filter(({ kind, when }) => kind === 'instructions' && when === 'start')
    .map(({ file }) => file);

  let sent = '';
  await runInRepository(client, repository.root, STARTS[name].split(' '), (_request, body) => {
    sent += JSON.stringify(body);
  });
  const found = INSTRUCTIONS.map(([path]) => path).filter((path) => sent.includes(`<${path}>`));
  expect(predicted.sort()).toEqual(found.sort());
});

const SERVER = '{"command": "true"}';

it.each([
  ['as usual', `{"mcpServers": {"a": ${SERVER}}}`],
  ['without `mcpServers`', `{"a": ${SERVER}}`],
  ['with a comment', `// Ours\n{"mcpServers": {"a": ${SERVER}}}`],
  ['with a last comma', `{"mcpServers": {"a": ${SERVER},}}`],
  ['with a BOM', `\uFEFF{"mcpServers": {"a": ${SERVER}}}`],
  ['beside a faulty one', `{"mcpServers": {"a": ${SERVER}, "b": {"args": []}}}`],
])('list names the servers that Claude Code loads from a file %s', async (_how, text) => {
  const [client] = CLIENTS;
  const repository = project({ '.mcp.json': text });
  const predicted = listed(repository, client).map(({ name }) => name);

  const args = AGENT_QUESTIONS[0].args([]);
  const { output } = await runInRepository(client, repository.root, args, () => undefined);
  const start = JSON.parse(output.split('\n').find((line) => line.includes('"mcp_servers":')));
  expect(predicted).toEqual(start.mcp_servers.map(({ name }) => name));
});

it('Gemini CLI runs a command by the name that list gives it', async () => {
  const client = CLIENTS.find(({ name }) => name === 'Gemini CLI');
  const repository = project({
    '.gemini/commands/git/review-all.toml': `prompt = ${JSON.stringify(mark('command'))}\n`,
  });
  const [{ name }] = listed(repository, client);
  let sent = '';
  await runInRepository(
    client,
    repository.root,
    ['-m', 'gemini-2.5-flash', '-p', `/${name}`],
    (_request, body) => {
      sent += JSON.stringify(body);
    },
  );
  expect(sent).toContain('<command>');
});
