import { baseName } from '../../document/file-path';
import { languageByEnding } from '../../document/language';
import type { ClientFormat, ItemKind } from '../format';
import { importNeeds } from './imports';
import { itemDefaults, itemDraft, type Owner } from './item-defaults';
import { itemSchema } from './schema-fields';

// Files that count because an item names them, or lies beside them. They are no client's own.

const NO_CLIENT = { id: '', label: 'Text' };

export const plainFile: ClientFormat = {
  ...itemDefaults(NO_CLIENT, 'file'),
  id: 'file',
  isText: true,
  schema: itemSchema('File', 'A file that a skill, a hook or an agent uses.', {}),
  validate: () => [],
  claim: () => undefined,
  read: (_fields, { source }) =>
    itemDraft(baseName(source.path), {}, { fullName: source.path, preamble: source.body }),
};

export const importedFile: ClientFormat = {
  ...plainFile,
  id: 'imported-file',
  item: 'instructions',
  noun: 'imported file',
  schema: itemSchema('Imported file', 'A file that other instructions bring in.', {}),
  needs: (fields, context) =>
    languageByEnding(context.source.path) === 'markdown' ? importNeeds(fields, context) : [],
};

/** An item in a language that only its client reads, such as a plugin's code. */
export function textFormat(
  owner: Owner,
  item: ItemKind,
  description: string,
): Omit<ClientFormat, 'claim'> {
  return {
    ...itemDefaults(owner, item),
    isText: true,
    schema: itemSchema(`${owner.label} ${item}`, description, {}),
    validate: () => [],
    read: (_fields, { source }) => itemDraft(baseName(source.path), {}),
  };
}
