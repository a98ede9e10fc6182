import { CLIENTS } from '../clients';
import { runInRepository } from '../run-client';
import {
  agentFile,
  BESIDE,
  CONTENT,
  fileCalls,
  helperFile,
  INSIDE,
  SERVER,
  shellCalls,
} from './material';
import { inPairs, json } from './play';

const client = CLIENTS.find(({ name }) => name === 'Copilot CLI');
const TOOLS = [
  'read',
  'edit',
  'create',
  'execute',
  'agent',
  'records/*',
  'records/lookup',
  'records/erase',
];

function scenario(random, _place, index) {
  const { some, maybe } = random;
  const kind = ['main', 'own', 'called', 'foreign'][index % 4];
  const files = {
    '.mcp.json': json({
      mcpServers: { records: { ...SERVER, tools: maybe(0.5, some(['lookup', 'erase'], 1)) } },
    }),
    '.github/agents/helper.agent.md': helperFile({}),
    [kind === 'foreign' ? '.claude/agents/subject.md' : '.github/agents/subject.agent.md']:
      agentFile(
        kind === 'foreign'
          ? {
              name: 'subject',
              tools: some(['Read', 'Edit', 'Bash'], 2),
              disallowedTools: ['Bash', 'Read'],
            }
          : { tools: maybe(0.8, some(TOOLS, 3, 6)) },
      ),
  };
  const calls = [
    // It refuses backticks outright, which is not modelled.
    ...shellCalls(random, 16).filter(({ input }) => !input.includes('`')),
    ...fileCalls(random, 6, [...INSIDE, ...BESIDE], ['Read', 'Edit']),
    { tool: 'Write', input: 'docs/new.md' },
    // It asks about a tool that is not marked as read-only, which no file tells.
    { tool: 'mcp__records__lookup' },
    { tool: 'Agent', input: 'helper' },
  ];
  const way = {
    args: kind === 'own' || kind === 'foreign' ? ['--agent', 'subject'] : [],
    delegation: kind === 'called' ? native({ tool: 'Agent', input: 'subject' }) : undefined,
  };
  return { files, calls, agent: kind === 'main' ? 'main' : 'subject', ways: [way] };
}

function native({ tool, input, path }) {
  const calls = {
    Bash: client.shell(input),
    Read: { name: 'view', input: { path } },
    Edit: { name: 'edit', input: { path, old_str: 'old', new_str: 'older' } },
    Write: { name: 'create', input: { path, file_text: CONTENT } },
    Agent: {
      name: 'task',
      input: { agent_type: input, name: 'go', description: 'go', prompt: 'go', mode: 'sync' },
    },
  };
  return calls[tool] ?? { name: tool.replace('mcp__records__', 'records-'), input: {} };
}

// The folders outside the project lie in /tmp, which is usually open.
const ARGS = ['-s', '-p', 'go', '--disallow-temp-dir'];

export const copilot = {
  client,
  scenarios: 4,
  leastCalls: 80,
  scenario,
  native,
  takesAllAtOnce: true,
  play: (runs) =>
    inPairs(runs, (run) => runInRepository(client, run.root, [...ARGS, ...run.args], run.decide)),
  unanswered: /no interactive user response/,
  refused: /^Command blocked/,
  failed: /^(?!.*(exit code|old text|Pretended|Finished))/s,
};
