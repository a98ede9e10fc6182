import { splitList } from '../../document/split-list';
import { valueAt } from '../../document/value';
import { SKILL_KEYS, SKILLS_AS_XML, type ClientRun } from '../../formats/client-run';

export const copilotRun: ClientRun = {
  command: 'copilot',
  env: (url) => ({
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_MODEL: 'mock',
    // It sends nothing where the set-up would not fit the model.
    COPILOT_PROVIDER_MAX_PROMPT_TOKENS: '10000000',
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
  }),
  home: (_url, project) => ({ '.copilot/config.json': { trustedFolders: [project] } }),
  args: (task) => ['-s', '-p', task, '--allow-all-tools'],
  asMain: (agent) => [`--agent=${agent}`],
  delegate: (agent, task) => ({
    name: 'task',
    input: { agent_type: agent, name: 'go', description: 'go', prompt: task, mode: 'sync' },
  }),

  headerKeys: [
    ...SKILL_KEYS,
    ...['tools', 'agents', 'handoffs', 'skills', 'target', 'infer', 'argument-hint'],
    ...['disable-model-invocation', 'user-invocable', 'allowed-tools'],
    ...['applyTo', 'excludeAgent', 'paths'],
  ],
  inertKeys: [],

  tools: {
    view: 'Read',
    grep: 'Grep',
    glob: 'Glob',
    edit: 'Edit',
    create: 'Write',
    update_todo: 'TodoWrite',
    skill: 'Skill',
    bash: 'Bash',
    read_bash: 'Bash',
    stop_bash: 'Bash',
    list_bash: 'Bash',
    task: 'Agent',
    read_agent: 'Agent',
    write_agent: 'Agent',
    list_agents: 'Agent',
  },
  holdsBack(as, fields) {
    const listed = splitList(valueAt(fields, ['tools']) ?? '*');
    const hasSkills = as === 'main' || listed.some((tool) => /^(\*|skill)$/i.test(tool));
    // VS Code's `editFiles` creates files there, and not on the command line.
    const hasEditorsName = listed.some((tool) => /editFiles$/i.test(tool));
    return { surely: hasSkills ? [] : ['Skill'], maybe: hasEditorsName ? ['Write'] : [] };
  },
  // A subagent gets none of the project's instructions.
  parts: (as) =>
    as === 'main'
      ? ['tools', 'client', 'skills', 'instructions', 'preloaded', 'prompt', 'task']
      : ['tools', 'prompt', 'client', 'skills', 'preloaded', 'task'],
  isMain: (fields) => valueAt(fields, ['disable-model-invocation']) === true,
  // Past a certain length it gives only their names.
  skillList: {
    list: SKILLS_AS_XML.list,
    entry: new RegExp(
      `${SKILLS_AS_XML.entry.source}|(?<=\\(invoke by name\\): (?:.*, )?)([^,\\n]+)(?:, )?`,
      'g',
    ),
  },
};
