import { SKILL_KEYS, type ClientRun } from '../../formats/client-run';

const SETTINGS = [
  'developer_instructions',
  'sandbox_mode',
  'approval_policy',
  'web_search',
  'features.shell_tool',
  'features.multi_agent',
];

export const codexRun: ClientRun = {
  command: 'codex',
  version: /codex\w*\/([\d.]+)/,
  env: () => ({}),
  home: (url, project) => ({
    '.codex/config.toml': [
      'model = "mock"',
      'model_provider = "mock"',
      'approval_policy = "never"',
      'analytics.enabled = false',
      // All the agents are started at once.
      'agents.max_threads = 100',
      `model_providers.mock = { name = "mock", base_url = "${url}/v1", wire_api = "responses" }`,
      `projects.${JSON.stringify(project)}.trust_level = "trusted"`,
    ].join('\n'),
  }),
  args: (task) => ['exec', '--skip-git-repo-check', task],
  delegate: (agent, task) => ({
    namespace: 'multi_agent_v1',
    name: 'spawn_agent',
    input: { agent_type: agent, message: task },
  }),
  started: /agent_id/,

  headerKeys: SKILL_KEYS,
  inertKeys: [
    {
      file: /^\.codex\/config\.toml$/,
      keys: [...SETTINGS, 'project_doc_max_bytes', 'agents.max_depth', 'agents.*.description'],
      paths: { 'agents.*.config_file': /\.toml$/, project_doc_fallback_filenames: /./ },
    },
    { file: /\.toml$/, keys: [...SETTINGS, 'name', 'description'] },
    { file: /\/agents\/openai\.yaml$/, keys: ['policy.allow_implicit_invocation'] },
  ],

  tools: {
    exec_command: 'Bash',
    write_stdin: 'Bash',
    web_search: 'WebSearch',
    'multi_agent_v1.spawn_agent': 'Agent',
  },

  parts: () => ['tools', 'client', 'prompt', 'skills', 'instructions', 'task'],
  skillList: {
    list: /### Available skills[^]*?(?=\n###|<\/skills_instructions>|$)/g,
    entry: /^- (.+?): .*\(file: .*\)$/gm,
  },
};
