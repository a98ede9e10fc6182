import { BODY } from '../../document/markdown/body';
import {
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  ENVIRONMENT,
  groupField,
  HEADERS,
  hookSchema,
  itemSchema,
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
  skill: skillSchema('Cursor skill', '`.cursor/skills`', {
    'disable-model-invocation': switchField('Only by hand', 'The model cannot call it.'),
    paths: wordsField('File patterns', 'It is offered only for matching files.', {
      'x-spelling': 'line',
    }),
    icon: textField('Icon', 'Shown beside its name.'),
    color: textField('Colour', 'Of its icon.'),
  }),
  command: itemSchema('Cursor command', 'A Markdown file in `.cursor/commands`.', {
    description: COMMAND_DESCRIPTION,
    [BODY]: COMMAND_PROMPT,
  }),
  settings: itemSchema(
    'Cursor settings',
    '`.cursor/cli.json` for its command line, or `permissions.json` for its editor.',
    {
      permissions: groupField('Permissions', 'For the command line. A denial wins.', {
        deny: wordsField('Deny', 'Calls that are refused, such as `Write(.env)`.'),
        allow: wordsField('Allow', 'Calls that run without a question, such as `Shell(git)`.'),
      }),
      terminalAllowlist: wordsField(
        'Approved commands',
        'In the editor, commands that start so run without a question.',
      ),
      mcpAllowlist: wordsField('Approved server tools', 'The same for `server:tool`.'),
    },
  ),
  hook: hookSchema('Cursor hook', '`.cursor/hooks.json`', {
    type: suggestField('Type', 'What kind of hook it is.', ['command', 'prompt']),
    timeout: numberField('Timeout', 'In seconds.'),
    failClosed: switchField(
      'Blocks on failure',
      'A hook that fails, or prints nothing, stops the call.',
    ),
  }),
  server: serverSchema('Cursor server', '`.cursor/mcp.json`', {
    envFile: textField('Variables’ file', 'A file with variables for the command.'),
    env: ENVIRONMENT,
    headers: HEADERS,
  }),
  plugin: pluginSchema('Cursor plugin', '`.cursor-plugin/plugin.json`'),
  marketplace: marketplaceSchema('Cursor marketplace', '`.cursor-plugin/marketplace.json`'),
};
