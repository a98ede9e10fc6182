import {
  choiceField,
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  ENVIRONMENT,
  groupField,
  HEADERS,
  hookSchema,
  itemSchema,
  looseField,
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
  skill: skillSchema('Gemini CLI skill', '`.gemini/skills`'),
  command: itemSchema(
    'Gemini CLI command',
    'A TOML file in `.gemini/commands`.',
    { description: COMMAND_DESCRIPTION, prompt: COMMAND_PROMPT },
    ['prompt'],
  ),
  settings: itemSchema('Gemini CLI settings', '`.gemini/settings.json`.', {
    tools: groupField('Tools', 'The tools of the main agent.', {
      core: wordsField('Only these', 'Left out, all built-in tools.'),
      exclude: wordsField('Not these', 'Taken away.'),
      allowed: wordsField('Without a question', 'Such as `run_shell_command(git)`.'),
    }),
    general: groupField('General', 'How Gemini CLI behaves.', {
      defaultApprovalMode: choiceField('Mode', 'When it asks before a call.', [
        'default',
        'auto_edit',
        'plan',
      ]),
    }),
    context: groupField('Context', 'What it reads at the start.', {
      fileName: looseField(
        'Instruction files',
        'Names that it reads beside `GEMINI.md`.',
        'string',
      ),
    }),
  }),
  hook: hookSchema('Gemini CLI hook', '`.gemini/settings.json`', {
    type: suggestField('Type', 'What kind of hook it is.', ['command']),
    name: textField('Name', 'Shown while it runs.'),
    timeout: numberField('Timeout', 'In milliseconds.'),
  }),
  server: serverSchema('Gemini CLI server', '`.gemini/settings.json`', {
    httpUrl: textField('HTTP address', 'For a server that speaks streamable HTTP.'),
    trust: switchField('Trusted', 'Its tools run without a question.'),
    includeTools: wordsField('Only these tools', 'Left out, all of the server’s tools.'),
    excludeTools: wordsField('Not these tools', 'Taken away from the server’s tools.'),
    env: ENVIRONMENT,
    headers: HEADERS,
  }),
  plugin: pluginSchema('Gemini CLI extension', '`gemini-extension.json`'),
};
