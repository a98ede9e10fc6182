// The parts that the schemas of skills, commands, settings, hooks, servers and plugins are made of.
import type { Schema } from '@/schemas';
import { BODY } from '../../document/markdown/body';

type Properties = Record<string, Schema>;

export function textField(title: string, description: string, more: Schema = {}): Schema {
  return { title, description, type: 'string', ...more };
}

/** Text with suggestions. Any other value is right too. */
export function suggestField(title: string, description: string, examples: string[]): Schema {
  return textField(title, description, { 'x-widget': 'suggest', examples });
}

export function choiceField(title: string, description: string, choices: string[]): Schema {
  return textField(title, description, { enum: choices });
}

export function switchField(title: string, description: string, usual: boolean = false): Schema {
  return { title, description, type: 'boolean', default: usual };
}

export function numberField(title: string, description: string): Schema {
  return { title, description, type: 'number', minimum: 0 };
}

export function wordsField(title: string, description: string, more: Schema = {}): Schema {
  const items: Schema = { title: 'Entry', type: 'string' };
  return { title, description, type: 'array', 'x-widget': 'words', items, ...more };
}

/** A field whose type is left to the client. `shown` picks its control. */
export function looseField(title: string, description: string, shown: Schema['type']): Schema {
  return { title, description, 'x-type': shown, ...(shown === 'object' && OPEN) };
}

const OPEN: Schema = { additionalProperties: true };

export function groupField(title: string, description: string, properties: Properties): Schema {
  return { title, description, type: 'object', properties, ...OPEN };
}

export function promptField(title: string, description: string): Schema {
  return textField(title, description, { 'x-widget': 'prompt' });
}

export function commandField(title: string, description: string): Schema {
  return textField(title, description, { 'x-widget': 'code' });
}

export function itemSchema(
  title: string,
  description: string,
  properties: Properties,
  required: string[] = [],
): Schema {
  return { ...groupField(title, description, properties), required };
}

export const NAME_FIELD = textField('Name', 'What it is called by.');
export const ARGUMENT_HINT = looseField(
  'Argument hint',
  'Shown after its name while it is typed.',
  'string',
);
export const COMMAND_DESCRIPTION = textField('Description', 'Shown in the list of commands.');
export const COMMAND_PROMPT = promptField('Prompt', 'What the command sends to the model.');

/** The Agent Skills format, with the keys that a client adds to it. */
export function skillSchema(title: string, place: string, added: Properties = {}): Schema {
  return itemSchema(title, `A folder in ${place}, with a \`SKILL.md\`.`, {
    name: textField(
      'Name',
      'Lowercase letters, digits and hyphens, the same as its folder’s name.',
    ),
    description: textField(
      'Description',
      'What it does and when to use it. The model chooses by this.',
    ),
    [BODY]: promptField('Instructions', 'What the model is told when it uses the skill.'),
    'allowed-tools': looseField(
      'Approved tools',
      'Used without a question. This is no limit.',
      'string',
    ),
    ...added,
    license: looseField('Licence', 'Its name, or the file that holds it.', 'string'),
    compatibility: looseField('Compatibility', 'What it needs in order to work.', 'string'),
    metadata: looseField('Metadata', 'Further facts, as text.', 'object'),
  });
}

export function serverSchema(title: string, place: string, added: Properties = {}): Schema {
  return itemSchema(title, `An MCP server in ${place}.`, {
    command: commandField('Command', 'The program that a local server runs.'),
    args: { ...wordsField('Arguments', 'Passed to the command.'), 'x-widget': undefined },
    url: textField('Address', 'Where a remote server answers.'),
    ...added,
  });
}

export const ENVIRONMENT = looseField('Environment', 'Variables for the command.', 'object');
export const HEADERS = looseField('Headers', 'Sent with every request.', 'object');

export function hookSchema(title: string, place: string, added: Properties = {}): Schema {
  return itemSchema(title, `A hook in ${place}.`, {
    command: commandField('Command', 'Runs when the event happens. Rolesmith never runs it.'),
    matcher: textField('Matcher', 'The tools or cases that it runs for. Left out, all.'),
    ...added,
  });
}

export function pluginSchema(title: string, place: string, added: Properties = {}): Schema {
  const properties = {
    name: NAME_FIELD,
    description: textField('Description', 'What it is for.'),
    version: textField('Version', 'Raise it so that users get an update.'),
    ...added,
  };
  return itemSchema(title, `The manifest ${place}.`, properties, ['name']);
}

export function marketplaceSchema(title: string, place: string): Schema {
  const entry = groupField('Plugin', 'One plugin that it offers.', {
    name: NAME_FIELD,
    source: looseField('Source', 'Its folder, or where it is fetched from.', 'string'),
    description: textField('Description', 'What it is for.'),
  });
  const plugins: Schema = {
    title: 'Plugins',
    description: 'The plugins that can be installed from it.',
    type: 'array',
    items: entry,
  };
  return itemSchema(title, `The list of plugins in ${place}.`, { name: NAME_FIELD, plugins }, [
    'name',
  ]);
}
