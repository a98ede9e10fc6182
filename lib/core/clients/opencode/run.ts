import { valueAt } from '../../document/value';
import { SKILL_KEYS, SKILLS_AS_XML, type ClientRun } from '../../formats/client-run';

const AGENT_KEYS =
  'name description prompt mode permission tools disable hidden color steps temperature top_p'.split(
    ' ',
  );

export const opencodeRun: ClientRun = {
  command: 'opencode',
  version: /opencode\/([\d.]+)/,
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
  args: (task) => ['run', '--title', 'go', '--auto', task],
  asMain: (agent) => [`--agent=${agent}`],
  delegate: (agent, task) => ({
    name: 'task',
    input: { subagent_type: agent, description: 'go', prompt: task },
  }),

  headerKeys: [...SKILL_KEYS, ...AGENT_KEYS],
  inertKeys: [
    {
      file: /^(\.opencode\/)?opencode\.jsonc?$/,
      keys: ['permission', 'tools', 'subagent_depth', ...AGENT_KEYS.map((key) => `agent.*.${key}`)],
      paths: { instructions: /./ },
    },
  ],
  fileVariable: /\{file:([^}]+)\}/g,

  tools: {
    read: 'Read',
    grep: 'Grep',
    glob: 'Glob',
    edit: 'Edit',
    write: 'Write',
    bash: 'Bash',
    webfetch: 'WebFetch',
    task: 'Agent',
    skill: 'Skill',
    todowrite: 'TodoWrite',
  },
  // A subagent gets these only where a rule names them.
  holdsBack: (as) => ({ maybe: as === 'subagent' ? ['Agent', 'TodoWrite'] : [] }),
  parts: () => ['tools', 'prompt', 'client', 'instructions', 'skills', 'task'],
  isMain: (fields) => valueAt(fields, ['mode']) === 'primary',
  skillList: SKILLS_AS_XML,
};
