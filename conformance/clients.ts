// How to start each client as the role `subject`, and what its tools are in canonical terms.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const installed = (path) => join(process.env.CLIENT_PACKAGES ?? '', path);
const words = (line) => line.split(' ');
const sameNames = (line) => Object.fromEntries(words(line).map((name) => [name, name]));

const claude = {
  target: 'claude-code',
  program: [installed('@anthropic-ai/claude-code-linux-x64/claude')],
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'none',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  }),
  home: (_url, project) => ({
    '.claude.json': { projects: { [project]: { hasTrustDialogAccepted: true } } },
  }),
  tools: {
    ...sameNames('Read Grep Glob Edit Write NotebookEdit Bash WebFetch WebSearch Agent Skill'),
    ...sameNames('mcp__records__lookup mcp__records__erase'),
  },
  // It is a marker in the request, and cannot be called.
  notTools: /^DeferredToolPlaceholder$/,
  // With a shell, Claude Code searches through that instead.
  replacedByShell: ['Grep', 'Glob'],
  shell: (command) => ({ name: 'Bash', input: { command } }),
  write: (path) => ({ name: 'Write', input: { file_path: path, content: 'new' } }),
};
const CLAUDE_ARGS = words('-p go --permission-mode default --allowedTools Bash Write');

const codex = {
  target: 'codex',
  program: ['node', installed('@openai/codex/bin/codex.js')],
  env: () => ({}),
  home: (url, project) => ({
    '.codex/config.toml': [
      'model = "mock"',
      'model_provider = "mock"',
      'approval_policy = "never"',
      'analytics.enabled = false',
      `model_providers.mock = { name = "mock", base_url = "${url}/v1", wire_api = "responses" }`,
      `projects."${project}".trust_level = "trusted"`,
    ].join('\n'),
  }),
  tools: {
    exec_command: 'Bash',
    write_stdin: 'Bash',
    web_search: 'WebSearch',
    'mcp__records.lookup': 'mcp__records__lookup',
    'mcp__records.erase': 'mcp__records__erase',
  },
  shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
};

export const CLIENTS = [
  { ...claude, name: 'Claude Code', args: ['--agent', 'subject', ...CLAUDE_ARGS] },
  {
    ...claude,
    name: 'Claude Code subagent',
    args: CLAUDE_ARGS,
    delegate: {
      name: 'Agent',
      input: {
        subagent_type: 'subject',
        description: 'go',
        prompt: 'go',
        run_in_background: false,
      },
    },
  },
  {
    name: 'Copilot CLI',
    target: 'copilot',
    program: ['node', installed('@github/copilot/npm-loader.js')],
    args: words('-s -p go --agent subject --allow-all-tools'),
    env: (url) => ({
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_MODEL: 'mock',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
    }),
    home: (_url, project) => ({ '.copilot/config.json': { trustedFolders: [project] } }),
    tools: {
      ...{
        view: 'Read',
        grep: 'Grep',
        glob: 'Glob',
        edit: 'Edit',
        create: 'Write',
        update_todo: 'TodoWrite',
        skill: 'Skill',
      },
      ...{ bash: 'Bash', read_bash: 'Bash', stop_bash: 'Bash', list_bash: 'Bash' },
      ...{ task: 'Agent', read_agent: 'Agent', write_agent: 'Agent', list_agents: 'Agent' },
      ...{ 'records-lookup': 'mcp__records__lookup', 'records-erase': 'mcp__records__erase' },
    },
    shell: (command) => ({ name: 'bash', input: { command, description: 'go' } }),
    write: (path) => ({ name: 'create', input: { path, file_text: 'new' } }),
  },
  {
    ...codex,
    name: 'Codex profile',
    args: words('exec -p subject go'),
    prepare: (project, home) =>
      cpSync(join(project, '.codex/subject.config.toml'), join(home, '.codex/subject.config.toml')),
    tools: {
      ...codex.tools,
      ...Object.fromEntries(
        words('spawn_agent close_agent resume_agent wait_agent send_input').map((name) => [
          `multi_agent_v1.${name}`,
          'Agent',
        ]),
      ),
      list_agent_models: 'Agent',
    },
  },
  {
    ...codex,
    name: 'Codex subagent',
    args: words('exec -s workspace-write go'),
    delegate: {
      namespace: 'multi_agent_v1',
      name: 'spawn_agent',
      input: { agent_type: 'subject', message: 'go' },
    },
    detached: true,
    tools: { exec_command: 'Bash', write_stdin: 'Bash', web_search: 'WebSearch' },
  },
  {
    name: 'Gemini CLI',
    target: 'gemini',
    program: ['node', installed('@google/gemini-cli/bundle/gemini.js')],
    args: words('-m gemini-2.5-flash --approval-mode yolo -p go'),
    env: (url) => ({
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'none',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    }),
    home: () => ({
      '.gemini/settings.json': {
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      },
    }),
    // A project's agent waits for approval at a terminal; the user's own copy does not.
    prepare: (project, home) => {
      if (!existsSync(join(project, '.gemini/agents'))) return;
      cpSync(join(project, '.gemini/agents'), join(home, '.gemini/agents'), { recursive: true });
      rmSync(join(project, '.gemini/agents'), { recursive: true });
    },
    delegate: { name: 'invoke_agent', input: { agent_name: 'subject', prompt: 'go' } },
    finish: { name: 'complete_task', input: { result: 'Finished.' } },
    tools: {
      ...{
        read_file: 'Read',
        grep_search: 'Grep',
        glob: 'Glob',
        list_directory: 'Glob',
        replace: 'Edit',
        write_file: 'Write',
      },
      ...{
        run_shell_command: 'Bash',
        web_fetch: 'WebFetch',
        google_web_search: 'WebSearch',
        write_todos: 'TodoWrite',
        activate_skill: 'Skill',
      },
      ...{ mcp_records_lookup: 'mcp__records__lookup', mcp_records_erase: 'mcp__records__erase' },
    },
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    write: (path) => ({ name: 'write_file', input: { file_path: path, content: 'new' } }),
  },
  {
    name: 'OpenCode',
    target: 'opencode',
    program: [installed('opencode-linux-x64/bin/opencode')],
    args: words('run --title go --agent subject --auto go'),
    env: () => ({
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      npm_config_offline: 'true',
    }),
    home: (url) => ({
      '.config/opencode/opencode.json': {
        model: 'mock/model',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'none' },
            models: { model: {} },
          },
        },
      },
    }),
    tools: {
      ...{ read: 'Read', grep: 'Grep', glob: 'Glob', edit: 'Edit', write: 'Write', bash: 'Bash' },
      ...{ webfetch: 'WebFetch', task: 'Agent', skill: 'Skill', todowrite: 'TodoWrite' },
      ...{ records_lookup: 'mcp__records__lookup', records_erase: 'mcp__records__erase' },
    },
    // It offers the shell, and refuses each command that no pattern allows.
    confinesShell: true,
    shell: (command) => ({ name: 'bash', input: { command, description: 'go' } }),
    write: (filePath) => ({ name: 'write', input: { filePath, content: 'new' } }),
  },
];
