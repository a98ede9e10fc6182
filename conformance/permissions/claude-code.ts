import { dirname } from 'node:path';
import { CLIENTS } from '../clients';
import { runInRepository } from '../run-client';
import {
  agentFile,
  BESIDE,
  COMMAND_PATTERNS,
  FETCH,
  fileCalls,
  helperFile,
  INSIDE,
  NOTEBOOKS,
  SERVER,
  SERVER_CALLS,
  shellCalls,
} from './material';
import { inPairs, json } from './play';

const usual = CLIENTS.find(({ name }) => name === 'Claude Code subagent');
const QUESTION = 'The client wanted a yes';
// This hook runs where a question would be shown. With a prompt tool Claude Code asks more than it does by itself.
const ANSWER = {
  hookEventName: 'PermissionRequest',
  decision: { behavior: 'deny', message: QUESTION },
};
const ANSWERING = { type: 'command', command: `echo '${json({ hookSpecificOutput: ANSWER })}'` };

const client = {
  ...usual,
  env: (url) => ({ ...usual.env(url), ENABLE_TOOL_SEARCH: 'false' }),
  home: (url, root) => ({
    ...usual.home(url, root),
    '.claude/settings.json': {
      hooks: { PermissionRequest: [{ hooks: [ANSWERING] }] },
      enableAllProjectMcpServers: true,
      // Both need Anthropic's own servers.
      skipWebFetchPreflight: true,
      useAutoModeDuringPlan: false,
    },
  }),
};

const MODES = ['default', 'acceptEdits', 'dontAsk', 'plan', 'bypassPermissions'];
const TOOLS = [
  ...'Read Grep Edit Write NotebookEdit Bash Monitor WebFetch Agent'.split(' '),
  ...['mcp__records', 'mcp__records__erase', 'mcp__records__*'],
];
const PATHS = [
  ...['.env', './.env', '.env*', '*.md', '/*.md', '**/*.txt', 'docs/*', 'docs/**', '/docs/**'],
  ...['./secrets/**', 'secrets', 'vendor/', '/vendor/**', 'vendor/**', 'src/**/*.md', '**'],
  ...['.claude/**', '../beside/**'],
];
const PROTECTED = ['.claude/notes.md', '.git/notes.txt', '.vscode/notes.txt', '.bashrc'];

function permissions({ pick, some }, { far }, most, tools) {
  const rule = () =>
    pick([
      ...Array(4).fill(`Bash(${pick(COMMAND_PATTERNS).replace(/ \*$/, pick([' *', ':*']))})`),
      ...['Read', 'Edit', 'Edit', 'Write'].map(
        (tool) => `${tool}(${pick([...PATHS, `/${dirname(far)}/**`])})`,
      ),
      pick(tools),
      pick([...tools, 'WebFetch(domain:127.0.0.1)', 'Agent(helper)', 'Bash(*)', 'mcp__*']),
    ]);
  const rules = (count) => some(Array.from({ length: count }, rule), count >> 1, count);
  return { allow: rules(most * 2), ask: rules(most - 1), deny: rules(most) };
}

function agentFields({ pick, some, maybe }) {
  return {
    name: 'subject',
    // With no tool at all, a subagent is not started.
    tools: maybe(0.5, ['Glob', ...some([...TOOLS, 'Bash(git *)'], 5, 9)]),
    disallowedTools: maybe(
      0.6,
      pick([['Bash', 'Edit', 'Write'], some([...TOOLS, 'Bash(rm *)'], 1, 2)]),
    ),
    permissionMode: maybe(0.8, pick(MODES)),
    memory: maybe(0.2, 'project'),
  };
}

function scenario(random, place, index) {
  const { pick, maybe } = random;
  const kind = ['main', 'agent', 'main', 'agent', 'main', 'main', 'plugin'][index % 7];
  const defaultMode = [...MODES, 'auto', undefined, 'acceptEdits'][index % 8];
  // The main agent has to be able to call the subject.
  const tools = TOOLS.filter((tool) => kind === 'main' || tool !== 'Agent');
  const hasServer = maybe(0.4, true);
  const files = {
    '.claude/settings.json': json({
      permissions: {
        ...permissions(random, place, 4, tools),
        defaultMode,
        additionalDirectories: maybe(0.2, ['../beside']),
      },
    }),
    '.claude/settings.local.json': maybe(
      0.3,
      json({
        permissions: {
          ...permissions(random, place, 2, tools),
          defaultMode: maybe(0.4, pick(MODES)),
        },
      }),
    ),
    '.claude/agents/helper.md': helperFile({ name: 'helper' }),
    '.mcp.json': hasServer && json({ mcpServers: { records: SERVER } }),
    ...(kind === 'agent' && { '.claude/agents/subject.md': agentFile(agentFields(random)) }),
    ...(kind === 'plugin' && {
      'kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
      'kit/agents/subject.md': agentFile(agentFields(random)),
    }),
  };
  const paths = [...INSIDE, ...BESIDE, place.far];
  const notebook = pick(NOTEBOOKS);
  const calls = [
    ...shellCalls(random, 14),
    ...fileCalls(random, 8, paths),
    ...fileCalls(random, 1, PROTECTED, ['Write']),
    ...['Read', 'NotebookEdit'].map((tool) => ({ tool, input: notebook })),
    { tool: 'Monitor', input: pick(['sh task.sh test', 'touch made.txt', 'git push']) },
    ...(hasServer ? SERVER_CALLS : []),
    FETCH,
    { tool: 'Agent', input: 'helper' },
  ];
  if (kind === 'main') return { files, calls, agent: 'main', ways: [{ args: [] }] };

  const agent = kind === 'plugin' ? 'kit:subject' : 'subject';
  const args = kind === 'plugin' ? ['--plugin-dir', 'kit'] : [];
  const ways = [
    { args: [...args, '--agent', agent] },
    { args, delegation: native({ tool: 'Agent', input: agent }) },
  ];
  return { files, calls, agent, ways };
}

function native({ tool, input, path, url }) {
  const inputs = {
    Bash: { command: input },
    Monitor: { command: input, description: 'go', timeout_ms: 1000, persistent: false },
    Read: { file_path: path },
    Edit: { file_path: path, old_string: 'old', new_string: 'new' },
    Write: { file_path: path, content: 'new' },
    NotebookEdit: {
      notebook_path: path,
      new_source: 'new',
      cell_type: 'code',
      edit_mode: 'insert',
    },
    WebFetch: { url, prompt: 'go' },
    Agent: { ...usual.delegate.input, subagent_type: input },
  };
  return { name: tool, input: inputs[tool] ?? {} };
}

const play = (run) => runInRepository(client, run.root, ['-p', 'go', ...run.args], run.decide);

export const claudeCode = {
  client,
  scenarios: 14,
  leastCalls: 200,
  scenario,
  native,
  play: (runs) => inPairs(runs, play),
  refused: /^Error: .*(has been denied|denied (by|access)|deny rule|No such tool)/s,
  undecided: /File has (not been read yet|been modified since read)/,
  unanswered: new RegExp(QUESTION),
  failed: /^Error: (?!Exit code|.*(SSL|TLS|EPROTO))/,
};
