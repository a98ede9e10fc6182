import { BODY } from '../../document/markdown/body';
import {
  ARGUMENT_HINT,
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  commandField,
  ENVIRONMENT,
  HEADERS,
  hookSchema,
  itemSchema,
  looseField,
  marketplaceSchema,
  numberField,
  pluginSchema,
  serverSchema,
  skillSchema,
  suggestField,
  switchField,
  textField,
  wordsField,
} from '../../formats/items/schema-fields';

export const SCHEMAS = {
  skill: skillSchema('GitHub Copilot skill', '`.github/skills`', {
    'argument-hint': ARGUMENT_HINT,
    'disable-model-invocation': switchField('Only by hand', 'The model cannot call it.'),
    'user-invocable': switchField('In the menu', 'A person can call it with a slash.', true),
    context: suggestField('Context', 'With `fork` it runs in a subagent.', ['fork']),
  }),
  command: itemSchema(
    'GitHub Copilot prompt',
    'A file in `.github/prompts`, which VS Code offers as a command.',
    {
      name: textField('Name', 'What it is called by. Left out, the file’s name.'),
      description: COMMAND_DESCRIPTION,
      [BODY]: COMMAND_PROMPT,
      agent: suggestField('Agent', 'The agent that it runs in.', ['agent', 'ask', 'plan']),
      tools: wordsField('Tools', 'These replace the tools of its agent.', { 'x-spelling': 'list' }),
      model: looseField('Model', 'The model to run it on.', 'string'),
      'argument-hint': ARGUMENT_HINT,
    },
  ),
  settings: itemSchema(
    'GitHub Copilot settings',
    '`.github/copilot/settings.json`, or the private `settings.local.json`.',
    {
      disableAllHooks: switchField('No hooks', 'Switches every hook off.'),
      enabledPlugins: looseField('Plugins', 'The plugins to install, each with `true`.', 'object'),
    },
  ),
  hook: hookSchema('GitHub Copilot hook', '`.github/hooks`', {
    bash: commandField('Bash command', 'Runs instead on Linux and macOS.'),
    powershell: commandField('PowerShell command', 'Runs instead on Windows.'),
    type: suggestField('Type', 'What kind of hook it is.', ['command', 'http', 'prompt']),
    cwd: textField('Folder', 'Where it runs, from the project’s root.'),
    timeoutSec: numberField(
      'Timeout',
      'In seconds. A hook that takes longer lets the call through.',
    ),
    env: ENVIRONMENT,
  }),
  server: serverSchema('GitHub Copilot server', '`.github/mcp.json` or `.vscode/mcp.json`', {
    type: suggestField('Type', 'How it is reached.', ['local', 'stdio', 'http', 'sse']),
    tools: wordsField('Tools', 'The server’s tools that are offered.'),
    env: ENVIRONMENT,
    headers: HEADERS,
  }),
  plugin: pluginSchema('GitHub Copilot plugin', '`.github/plugin/plugin.json`'),
  marketplace: marketplaceSchema('GitHub Copilot marketplace', '`.github/plugin/marketplace.json`'),
};
