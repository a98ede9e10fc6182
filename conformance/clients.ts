// The ways to start each client as the role `subject`. What `verify` knows of a client is reused.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnableClient } from '@/lib/core/clients/formats';

const installed = (path) => join(process.env.CLIENT_PACKAGES ?? '', path);
const words = (line) => line.split(' ');

/** By the name of each client's command. */
export const PROGRAMS = {
  claude: installed('@anthropic-ai/claude-code-linux-x64/claude'),
  copilot: installed('@github/copilot/npm-loader.js'),
  codex: installed('@openai/codex/bin/codex.js'),
  gemini: installed('@google/gemini-cli/bundle/gemini.js'),
  opencode: installed('opencode-linux-x64/bin/opencode'),
};

/** `serverTool` gives the client's name for a tool of the server `records`. */
function basedOn(target, serverTool) {
  const { delegate, ...run } = runnableClient(target).run;
  const served = ['lookup', 'erase'].map((tool) => [serverTool(tool), `mcp__records__${tool}`]);
  return {
    ...run,
    target,
    program: [PROGRAMS[run.command]],
    tools: { ...run.tools, ...Object.fromEntries(served) },
    callSubject: delegate('subject', 'go'),
  };
}

const claude = {
  ...basedOn('claude-code', (tool) => `mcp__records__${tool}`),
  args: words('-p go --permission-mode default --allowedTools Bash Write'),
  // With a shell, Claude Code searches through that instead.
  replacedByShell: ['Grep', 'Glob'],
  shell: (command) => ({ name: 'Bash', input: { command } }),
  write: (path) => ({ name: 'Write', input: { file_path: path, content: 'new' } }),
};

const codex = {
  ...basedOn('codex', (tool) => `mcp__records.${tool}`),
  shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
};

const gemini = basedOn('gemini', (tool) => `mcp_records_${tool}`);

export const CLIENTS = [
  { ...claude, name: 'Claude Code', args: ['--agent', 'subject', ...claude.args] },
  { ...claude, name: 'Claude Code subagent', delegate: claude.callSubject },
  {
    ...basedOn('copilot', (tool) => `records-${tool}`),
    name: 'Copilot CLI',
    args: words('-s -p go --agent subject --allow-all-tools'),
    shell: (command) => ({ name: 'bash', input: { command, description: 'go' } }),
    write: (path) => ({ name: 'create', input: { path, file_text: 'new' } }),
  },
  {
    ...codex,
    name: 'Codex profile',
    args: words('exec -p subject go'),
    home: (url, project) => ({
      ...codex.home(url, project),
      '.codex/subject.config.toml': readFileSync(
        join(project, '.codex/subject.config.toml'),
        'utf8',
      ),
    }),
    tools: {
      ...codex.tools,
      ...Object.fromEntries(
        words('close_agent resume_agent wait_agent send_input').map((name) => [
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
    delegate: codex.callSubject,
    detached: true,
    tools: { exec_command: 'Bash', write_stdin: 'Bash', web_search: 'WebSearch' },
  },
  {
    ...gemini,
    name: 'Gemini CLI',
    args: gemini.args('go'),
    delegate: gemini.callSubject,
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    write: (path) => ({ name: 'write_file', input: { file_path: path, content: 'new' } }),
  },
  {
    ...basedOn('opencode', (tool) => `records_${tool}`),
    name: 'OpenCode',
    args: words('run --title go --agent subject --auto go'),
    // It offers the shell, and refuses each command that no pattern allows.
    confinesShell: true,
    shell: (command) => ({ name: 'bash', input: { command, description: 'go' } }),
    write: (filePath) => ({ name: 'write', input: { filePath, content: 'new' } }),
  },
];
