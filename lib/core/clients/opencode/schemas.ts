import type { Schema } from '@/schemas';
import { BODY } from '../../document/markdown/body';
import {
  choiceField,
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  ENVIRONMENT,
  HEADERS,
  itemSchema,
  looseField,
  skillSchema,
  switchField,
  textField,
  wordsField,
} from '../../formats/items/schema-fields';
import agent from './agent.schema.json' with { type: 'json' };
const COMMAND_FIELDS = {
  agent: textField('Agent', 'The agent that it runs in.'),
  model: textField('Model', 'The provider and model, as `provider/model`.'),
  subtask: switchField('In a subagent', 'It runs apart from the conversation.'),
};

export const SCHEMAS = {
  skill: skillSchema('OpenCode skill', '`.opencode/skills`'),
  command: itemSchema('OpenCode command', 'A Markdown file in `.opencode/commands`.', {
    description: COMMAND_DESCRIPTION,
    [BODY]: COMMAND_PROMPT,
    ...COMMAND_FIELDS,
  }),
  configuredCommand: itemSchema(
    'OpenCode command',
    'An entry of `command` in `opencode.json`.',
    { description: COMMAND_DESCRIPTION, template: COMMAND_PROMPT, ...COMMAND_FIELDS },
    ['template'],
  ),
  settings: itemSchema('OpenCode settings', '`opencode.json`.', {
    permission: agent.properties.permission as Schema,
    instructions: wordsField(
      'Instruction files',
      'Paths and globs of files that it reads at the start.',
    ),
    default_agent: textField('Main agent', 'The agent that it starts with.'),
    model: COMMAND_FIELDS.model,
    plugin: looseField('Plugins', 'Packages that it loads.', 'array'),
  }),
  server: itemSchema('OpenCode server', 'An entry of `mcp` in `opencode.json`.', {
    type: choiceField('Type', 'Whether it is a program or an address.', ['local', 'remote']),
    command: {
      ...wordsField('Command', 'The program, then its arguments.'),
      'x-widget': undefined,
    },
    url: textField('Address', 'Where a remote server answers.'),
    enabled: switchField('Enabled', 'OpenCode starts it.', true),
    environment: ENVIRONMENT,
    headers: HEADERS,
  }),
};
