import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-roo-agent.cjs';
import { hasAnyKey } from '../../document/source';
import { isMap, textAt, type Path, type ValueMap } from '../../document/value';
import { Fields, type Draft } from '../../formats/draft';
import { claimAt, UnreadableError, type ClientFormat, type Context } from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import type { Need } from '../../formats/items/need';
import { SKILL_FILE } from '../../formats/items/skills';
import { isRoleName } from '../../formats/role-name';
import { errorsOf } from '../../kinds/kind';
import schema from './agent.schema.json' with { type: 'json' };
import { allowedByGroups, rooTools } from './groups';

export const ROO = { id: 'roo', label: 'Roo Code' } as const;

function read(values: ValueMap, { base }: Context): Draft {
  const fields = new Fields(values);
  const name =
    fields.takeText('slug') ?? fields.takeText('name') ?? `mode-${Number(base.at(-1)) + 1}`;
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

function entries({ source }: Context): Path[] {
  const modes = source.fields.customModes;
  if (!Array.isArray(modes)) throw new UnreadableError('It has no modes under `customModes`.');
  const stray = modes.findIndex((mode) => !isMap(mode));
  if (stray >= 0)
    throw new UnreadableError(`Entry ${stray + 1} of \`customModes\` is not a mode. Remove it.`);
  return modes.map((_, index) => ['customModes', index]);
}

function foldersOf(slug: string, { claim }: Context): string[] {
  return ['rules', 'skills'].map((kind) => `${claim?.project ?? ''}.roo/${kind}-${slug}/`);
}

/** A mode gets what lies in the folders that are named after it. */
function needs(fields: ValueMap, context: Context): Need[] {
  const [rules, skills] = foldersOf(textAt(fields, ['slug']) ?? '', context);
  const need = {
    type: 'uses',
    wants: 'file',
    path: ['slug'],
    isPattern: true,
    isOptional: true,
  } as const;
  return [`${rules}**/*.{md,txt}`, `${skills}*/${SKILL_FILE}`].map((target) => ({
    ...need,
    target,
  }));
}

export const rooMode: ClientFormat = {
  ...agentDefaults(ROO),
  noun: 'mode',
  schema: schema as Schema,
  validate: errorsOf(validate),
  namePaths: [['slug']],
  promptPath: ['roleDefinition'],
  claim: claimAt(/^((?:.*\/)?)\.roomodes$/i),
  recognises: (source) => source.shape === 'data' && hasAnyKey(source, 'customModes'),
  entries,
  read,
  strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'missing-fields' }),
  sources: { preamble: ['customInstructions'] },
  tools: rooTools,
  needs,
  foldersOf,
  starter: (name) => ({
    path: '.roomodes',
    base: ['customModes', 0],
    fields: {
      slug: name,
      name,
      description: NEW_DESCRIPTION,
      groups: ['read'],
      roleDefinition: newPrompt(name),
    },
  }),
};
