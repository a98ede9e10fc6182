import { CLIENTS } from '../clients';
import { runInRepository } from '../run-client';
import {
  agentFile,
  BESIDE,
  COMMANDS,
  fileCalls,
  helperFile,
  INSIDE,
  SERVER,
  SERVER_CALLS,
} from './material';
import { jsonRpc } from './json-rpc';
import { inPairs, json } from './play';

const client = CLIENTS.find(({ name }) => name === 'Gemini CLI');
const TOOLS = ['read_file', 'replace', 'write_file', 'run_shell_command'];
// Gemini CLI has further checks of a command's form, and of words that it took from earlier output, which are not modelled.
const PLAIN_COMMANDS = COMMANDS.filter((command) => !/^(rm|sh) |\.\.\/|\.env/.test(command));
const PREFIXES = ['git', 'git push', 'rm', 'touch', 'cat', 'mkdir'].map(
  (prefix) => `run_shell_command(${prefix})`,
);

const serverFilter = ({ pick, maybe }) => ({
  [pick(['includeTools', 'excludeTools'])]: maybe(0.6, ['erase']),
});

function mainScenario(random, index) {
  const { pick, some, maybe } = random;
  const mode = [undefined, 'auto_edit', 'plan', 'default'][index % 4];
  const settings = {
    general: { defaultApprovalMode: mode },
    tools: {
      // With no tool at all, the main agent's requests could not be told from others.
      core: maybe(0.25, ['glob', ...some([...TOOLS, ...some(PREFIXES, 2)], 3, 4)]),
      allowed: maybe(0.6, some([...PREFIXES, ...TOOLS], 1, 4)),
      exclude: maybe(0.6, some([pick(PREFIXES), ...TOOLS], 1)),
      confirmationRequired: maybe(0.3, some(TOOLS, 1)),
    },
    mcpServers: { records: { ...SERVER, trust: maybe(0.5, true), ...serverFilter(random) } },
  };
  const calls = [
    ...some(PLAIN_COMMANDS, 12).map((input) => ({ tool: 'Bash', input })),
    { tool: 'Bash', input: `${pick(PLAIN_COMMANDS)} && touch other.txt` },
    ...fileCalls(random, 8, [...INSIDE, ...BESIDE]),
    // What this mode does with a tool depends on whether its server marks it as read-only.
    ...SERVER_CALLS.slice(0, mode === 'plan' ? 1 : 2),
  ];
  return { files: { '.gemini/settings.json': json(settings) }, calls, agent: 'main', ways: [{}] };
}

/** A subagent runs only with `-p`, where nobody can be asked. So all is approved, and its list decides. */
function subagentScenario(random) {
  const tools = ['invoke_agent', ...random.some([...TOOLS, 'mcp_records_*'], 3, 4)];
  const files = {
    '.gemini/settings.json': json({
      tools: { allowed: TOOLS },
      mcpServers: { records: { ...SERVER, trust: true, ...serverFilter(random) } },
    }),
    '.gemini/agents/helper.md': helperFile({ name: 'helper' }),
    '.gemini/agents/subject.md': agentFile({ name: 'subject', tools }),
  };
  const calls = [
    { tool: 'Bash', input: 'sh task.sh' },
    ...fileCalls(random, 8, [...INSIDE, ...BESIDE]),
    ...SERVER_CALLS,
    { tool: 'Agent', input: 'helper' },
  ];
  return {
    files,
    calls,
    agent: 'subject',
    ways: [{ delegation: client.delegate, isHeadless: true }],
  };
}

function native({ tool, input, path }) {
  const calls = {
    Bash: client.shell(input),
    Read: { name: 'read_file', input: { file_path: path } },
    Edit: {
      name: 'replace',
      input: { file_path: path, instruction: 'go', old_string: 'old', new_string: 'new' },
    },
    Write: client.write(path),
    Agent: { name: 'invoke_agent', input: { agent_name: input, prompt: 'go' } },
  };
  return calls[tool] ?? { name: tool.replaceAll('__', '_'), input: {} };
}

/** Its questions show only in the protocol that editors use. */
function play(run) {
  const model = ['-m', 'gemini-2.5-flash'];
  if (run.isHeadless) return runInRepository(client, run.root, [...model, '-p', 'go'], run.decide);
  return runInRepository(client, run.root, [...model, '--acp'], run.decide, async (child) => {
    const call = jsonRpc(child, (_method, { options }) => {
      run.noteQuestion();
      const { optionId } = options.find(({ kind }) => kind === 'allow_once');
      return { outcome: { outcome: 'selected', optionId } };
    });
    await call('initialize', { protocolVersion: 1, clientCapabilities: {} });
    const { sessionId } = await call('session/new', { cwd: run.root, mcpServers: [] });
    await call('session/prompt', { sessionId, prompt: [{ type: 'text', text: 'go' }] });
  });
}

export const gemini = {
  client,
  scenarios: 5,
  leastCalls: 70,
  scenario: (random, _place, index) =>
    index === 4 ? subagentScenario(random) : mainScenario(random, index),
  native,
  play: (runs) => inPairs(runs, play),
  refused: /denied by policy|not in workspace|Access denied/i,
  failed: /^\{"error"/,
};
