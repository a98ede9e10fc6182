import { isMap, listAt, type ValueMap } from '../../document/value';
import { Fields, type Draft } from '../draft';
import { UnreadableError, type Format } from '../format';
import { isRoleName } from '../role-name';
import { hasAnyKey, type Source } from '../source';
import { allowedByGroups } from './groups';

function readMode(values: ValueMap, index: number): Draft {
  const fields = new Fields(values);
  const name = fields.takeText('slug') ?? fields.takeText('name') ?? `mode-${index + 1}`;
  if (values.slug === name && !isRoleName(name)) fields.rest.slug = name;
  const allowed = allowedByGroups(values.groups);
  const notes =
    values.groups === undefined
      ? [`The mode \`${name}\` has no \`groups\`. It was read as having no tools.`]
      : [];
  return {
    name,
    type: 'agent',
    description: fields.takeText('description'),
    persona: fields.takeText('roleDefinition'),
    preamble: fields.takeText('customInstructions'),
    tools: { allowed },
    extension: fields.rest,
    notes,
    doubts: notes,
  };
}

function read(_source: Source, values: ValueMap): Draft[] {
  const modes = listAt(values, ['customModes']);
  if (modes.length === 0) throw new UnreadableError('It has no modes under `customModes`.');
  const stray = modes.findIndex((mode) => !isMap(mode));
  if (stray >= 0)
    throw new UnreadableError(`Entry ${stray + 1} of \`customModes\` is not a mode. Remove it.`);
  return modes.filter(isMap).map(readMode);
}

export const rooFormat: Format = {
  id: 'roo',
  label: 'Roo Code',
  paths: /(^|\/)\.roomodes$/i,
  recognises: (source) => source.shape === 'data' && hasAnyKey(source, 'customModes'),
  read,
};
