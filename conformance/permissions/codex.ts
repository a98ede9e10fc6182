import { CLIENTS } from '../clients';
import { MARK, runInRepository } from '../run-client';
import {
  BESIDE,
  fileCalls,
  HELPER_MARK,
  INSIDE,
  SERVER,
  SERVER_CALLS,
  shellCalls,
} from './material';
import { jsonRpc } from './json-rpc';
import { inPairs, json } from './play';

const usual = CLIENTS.find(({ name }) => name === 'Codex subagent');
const CONFIG = '.codex/config.toml';
const client = {
  ...usual,
  // Approvals are left to the project. The folders outside it lie in /tmp, which is usually open.
  home: (url, root) => ({
    [CONFIG]: usual
      .home(url, root)
      [CONFIG].replace(/^approval_policy.*/m, 'sandbox_workspace_write.exclude_slash_tmp = true'),
  }),
};

const SANDBOXES = [undefined, 'read-only', 'workspace-write', 'danger-full-access'];
const PREFIXES = [
  ['git'],
  ['git', 'push'],
  ['git', ['tag', 'status']],
  ['rm'],
  ['touch'],
  ['cat'],
  ['sh', 'task.sh'],
  ['sh', 'task.sh', 'test'],
  ['ls'],
];

const toml = (fields) =>
  Object.entries(fields)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key} = ${json(value)}\n`))
    .join('');
const agentFile = (name, prompt, fields) =>
  toml({ name, description: 'For a test.', developer_instructions: prompt, ...fields });

function scenario(random, _place, index) {
  const { pick, some, maybe } = random;
  const agent = index % 3 === 1 ? 'subject' : 'main';
  const rule = (prefix) =>
    `prefix_rule(pattern = ${json(prefix)}, decision = "${pick(['allow', 'prompt', 'forbidden'])}")\n`;
  const approval = pick([undefined, 'approve', 'prompt']);
  const files = {
    [CONFIG]: toml({
      sandbox_mode: SANDBOXES[index % SANDBOXES.length],
      approval_policy: pick([undefined, 'on-request', 'never']),
      'agents.max_depth': maybe(0.4, 2),
      'mcp_servers.records.command': SERVER.command,
      'mcp_servers.records.args': SERVER.args,
      'mcp_servers.records.default_tools_approval_mode': approval,
      [`mcp_servers.records.${pick(['enabled_tools', 'disabled_tools'])}`]: maybe(0.6, ['erase']),
    }),
    '.codex/rules/team.rules': some(PREFIXES, 2, 5).map(rule).join(''),
    '.codex/agents/helper.toml': agentFile('helper', HELPER_MARK),
    '.codex/agents/subject.toml': agentFile('subject', MARK, {
      sandbox_mode: pick(SANDBOXES),
      approval_policy: pick([undefined, 'on-request', 'never']),
    }),
  };
  const calls = [
    ...shellCalls(random, 10),
    ...fileCalls(random, 3, [...some(INSIDE, 3), ...BESIDE, '.git/notes.txt'], ['Write']),
    // By itself it asks about a tool that is not marked as read-only, which no file tells.
    ...SERVER_CALLS.slice(0, approval ? 2 : 1),
    { tool: 'Agent', input: 'helper' },
  ];
  return {
    files,
    calls,
    agent,
    ways: [{ delegation: agent === 'main' ? undefined : usual.delegate }],
  };
}

function native({ tool, input, path }) {
  const shell = (cmd) => ({ name: 'exec_command', input: { cmd, login: false } });
  const calls = {
    Bash: shell(input),
    // Codex takes this command for its own tool.
    Write: shell(
      `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+new\n*** End Patch\nEND`,
    ),
    Agent: { ...usual.delegate, input: { agent_type: input, message: 'go' } },
  };
  return calls[tool] ?? { namespace: 'mcp__records', name: tool.split('__')[2], input: {} };
}

/** `codex exec` asks nobody, so this is the server that its editors use. */
function play(run) {
  return runInRepository(client, run.root, ['app-server'], run.decide, async (child) => {
    const call = jsonRpc(child, (method) => {
      run.noteQuestion();
      return method.includes('elicitation')
        ? { action: 'accept', content: {} }
        : { decision: 'accept' };
    });
    await call('initialize', { clientInfo: { name: 'test', version: '1' } });
    const { thread } = await call('thread/start', { cwd: run.root });
    await call('turn/start', { threadId: thread.id, input: [{ type: 'text', text: 'go' }] });
    await run.finished;
  });
}

export const codex = {
  client,
  scenarios: 6,
  leastCalls: 80,
  scenario,
  native,
  play: (runs) => inPairs(runs, play),
  refused: /rejected|requires approval|depth limit/i,
  failed: /^(?!.*(Process exited|Success|Pretended|agent_id))/s,
};
