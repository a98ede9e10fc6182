import { valueAt } from '../../document/value';
import { SKILL_KEYS, type ClientRun } from '../../formats/client-run';

const TOOLS = 'Read Grep Glob Edit Write NotebookEdit Bash WebFetch WebSearch Agent Skill'.split(
  ' ',
);

export const claudeRun: ClientRun = {
  command: 'claude',
  version: /claude-cli\/([\d.]+)/,
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'none',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  }),
  home: (_url, project) => ({
    '.claude.json': { projects: { [project]: { hasTrustDialogAccepted: true } } },
  }),
  args: (task) => ['-p', task, '--permission-mode', 'default', '--strict-mcp-config'],
  asMain: (agent) => [`--agent=${agent}`],
  withPlugin: (folder) => [`--plugin-dir=${folder}`],
  delegate: (agent, task) => ({
    name: 'Agent',
    input: { subagent_type: agent, description: 'go', prompt: task, run_in_background: false },
  }),

  headerKeys: [
    ...SKILL_KEYS,
    ...['tools', 'disallowedTools', 'permissionMode', 'skills', 'memory', 'omitClaudeMd'],
    ...['color', 'effort', 'maxTurns'],
    ...['when_to_use', 'argument-hint', 'allowed-tools', 'paths'],
    ...['disable-model-invocation', 'user-invocable'],
  ],
  inertKeys: [
    {
      file: /^\.claude\/settings(\.local)?\.json$/,
      keys: ['permissions.allow', 'permissions.ask', 'permissions.deny', 'permissions.defaultMode'],
    },
    {
      file: /^\.claude-plugin\/plugin\.json$/,
      keys: ['name', 'version', 'description'],
      paths: { agents: /./, skills: /./, commands: /./ },
    },
  ],

  tools: Object.fromEntries(TOOLS.map((tool) => [tool, tool])),
  notTools: /^DeferredToolPlaceholder$/,
  deferredTools: /The following deferred tools are now available.*\n((?:[\w-]+(?:\n|$))+)/g,
  // With a shell, it searches through that instead.
  holdsBack: (_as, _fields, hasShell) => ({ maybe: hasShell ? ['Grep', 'Glob'] : [] }),
  parts: (as, fields) => [
    'tools',
    'prompt',
    'client',
    ...(as === 'subagent' && valueAt(fields, ['omitClaudeMd']) === true
      ? []
      : (['instructions'] as const)),
    'task',
    ...(as === 'subagent' ? (['preloaded'] as const) : []),
    'skills',
  ],
  skillList: {
    list: /The following skills are available for use with the Skill tool:[^]*/g,
    entry: /^- (.+?)(?: \(.*?\))?(?:: .*)?$/gm,
  },
};
