import type { Schema } from '@/schemas';
import { baseName, folderOf, stemOf } from '../document/file-path';
import { BODY } from '../document/markdown/body';
import type { ValueMap } from '../document/value';
import { DEPENDENCY_TYPES, ROLE_NAME_HINT } from '../kinds/kind';
import { Fields, markdownDraft, type Draft } from './draft';
import { EASYGOING, type ClientFormat, type Context } from './format';
import { importNeeds } from './items/imports';
import type { Owner } from './items/item-defaults';
import type { Take } from './loading';
import { toRoleName } from './role-name';

type Defaults = Omit<ClientFormat, 'claim' | 'recognises' | 'read' | 'schema' | 'validate'>;

/** What most clients' agents have in common: a Markdown file with a name and a description. */
export function agentDefaults({ id, label }: Owner): Defaults {
  return {
    id: `${id}/agent`,
    client: id,
    extension: id,
    label,
    noun: 'agent',
    item: 'agent',
    model: 'ossa',
    isRole: true,
    hasLineage: true,
    declares: [],
    receives: ['extends', ...DEPENDENCY_TYPES, 'delegates', 'handoff'],
    copiesTo: 'sprite',
    namePaths: [['name']],
    nameHint: ROLE_NAME_HINT,
    descriptionPath: ['description'],
    promptPath: [BODY],
    strictness: () => EASYGOING,
  };
}

/** Instructions that a client attaches for some files, or on request. */
export function ruleDefaults(owner: Owner): Defaults {
  return {
    ...agentDefaults(owner),
    id: `${owner.id}/rule`,
    noun: 'rule',
    item: 'instructions',
    receives: ['extends'],
  };
}

export const INSTRUCTIONS_SCHEMA: Schema = {
  title: 'Instructions',
  description: 'A Markdown file that is part of every conversation in its folder.',
  type: 'object',
  properties: {
    [BODY]: {
      title: 'Instructions',
      description: 'What the agent at work is told.',
      type: 'string',
      'x-widget': 'prompt',
    },
  },
};

/** Every such file has the same name, so its folder tells them apart. */
function readInstructions(fields: ValueMap, { source }: Context): Draft {
  const draft = markdownDraft(source, new Fields(fields), 'always-rule');
  const folder = baseName(folderOf(source.path).slice(0, -1));
  const name =
    fields.name === undefined ? toRoleName(`${folder} ${stemOf(source.path)}`) : draft.name;
  return { ...draft, name, fullName: source.path };
}

/** Instructions that always apply, in a file that is known by its name. `names` matches its variants. */
export function instructionsFormat(owner: Owner, fileName: string, names: RegExp): ClientFormat {
  return {
    ...ruleDefaults(owner),
    id: `${owner.id}/instructions`,
    extension: 'agents-md',
    noun: 'instructions file',
    fileName,
    schema: INSTRUCTIONS_SCHEMA,
    validate: () => [],
    claim(path) {
      if (!names.test(baseName(path))) return undefined;
      return { project: '', ...(path.endsWith('.local.md') && { isPrivate: true }) };
    },
    recognises: () => false,
    read: readInstructions,
    needs: importNeeds,
    starter: () => ({ path: fileName, fields: { [BODY]: NEW_INSTRUCTIONS } }),
  };
}

export const NEW_INSTRUCTIONS = 'Write here what an agent should know about this project.\n';

/** A new rule, with the field that says which files it applies to. */
export function ruleStarter(
  pathOf: (name: string) => string,
  scope: ValueMap = {},
): ClientFormat['starter'] {
  return (name) => ({ path: pathOf(name), fields: { ...scope, [BODY]: 'Write the rule here.\n' } });
}

/** For a client that reads a file of instructions under these names alone. */
export function takeInstructions(...names: string[]): Take {
  return ({ format, source }) => {
    const isVariant = /\.(local|override)\.md$|(^|\/)AGENT\.md$/.test(source.path);
    const isRead =
      format.fileName === undefined || !isVariant || names.includes(baseName(source.path));
    return isRead ? {} : undefined;
  };
}

export const NEW_DESCRIPTION = 'Say here when to use this agent.';

export function newPrompt(name: string): string {
  return `You are the ${name} agent.\n`;
}
