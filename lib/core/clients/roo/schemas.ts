import { BODY } from '../../document/markdown/body';
import {
  ARGUMENT_HINT,
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  ENVIRONMENT,
  HEADERS,
  itemSchema,
  serverSchema,
  skillSchema,
  suggestField,
  switchField,
  textField,
  wordsField,
} from '../../formats/items/schema-fields';

export const SCHEMAS = {
  skill: skillSchema('Roo Code skill', '`.roo/skills`'),
  command: itemSchema('Roo Code command', 'A Markdown file in `.roo/commands`.', {
    description: COMMAND_DESCRIPTION,
    [BODY]: COMMAND_PROMPT,
    mode: textField('Mode', 'The mode that it runs in.'),
    'argument-hint': ARGUMENT_HINT,
  }),
  server: serverSchema('Roo Code server', '`.roo/mcp.json`', {
    type: suggestField('Type', 'How it is reached.', ['stdio', 'streamable-http', 'sse']),
    disabled: switchField('Disabled', 'Roo Code does not start it.'),
    alwaysAllow: wordsField('Approved tools', 'These run without a question.'),
    env: ENVIRONMENT,
    headers: HEADERS,
  }),
};
