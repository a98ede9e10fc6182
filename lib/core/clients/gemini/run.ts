import { valueAt } from '../../document/value';
import { SKILL_KEYS, SKILLS_AS_XML, type ClientRun } from '../../formats/client-run';

export const geminiRun: ClientRun = {
  command: 'gemini',
  version: /GeminiCLI[\w-]*\/([\d.]+)/,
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
    // It takes variables from the nearest such file above the project.
    '../.env': '',
  }),
  movesToHome: '.gemini/agents',
  // Without a terminal it holds back every tool that it would ask about.
  args: (task) => ['-m', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', task],
  delegate: (agent, task) => ({ name: 'invoke_agent', input: { agent_name: agent, prompt: task } }),
  finish: { name: 'complete_task', input: { result: 'Finished.' } },

  headerKeys: [...SKILL_KEYS, 'display_name', 'tools', 'temperature', 'max_turns', 'timeout_mins'],
  inertKeys: [
    {
      file: /^\.gemini\/settings\.json$/,
      keys: ['tools.core', 'tools.exclude', 'tools.allowed', 'tools.confirmationRequired'],
      paths: { 'context.fileName': /./ },
    },
  ],

  tools: {
    read_file: 'Read',
    grep_search: 'Grep',
    glob: 'Glob',
    list_directory: 'Glob',
    replace: 'Edit',
    write_file: 'Write',
    run_shell_command: 'Bash',
    web_fetch: 'WebFetch',
    google_web_search: 'WebSearch',
    write_todos: 'TodoWrite',
    activate_skill: 'Skill',
  },

  parts: () => ['tools', 'prompt', 'skills', 'client', 'instructions', 'task'],
  whyNotRun: (fields) =>
    valueAt(fields, ['kind']) === 'remote'
      ? 'It is a remote agent, which runs elsewhere.'
      : undefined,
  skillList: SKILLS_AS_XML,
};
