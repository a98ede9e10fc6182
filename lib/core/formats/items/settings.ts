import type { ValueMap } from '../../document/value';
import type { ClientFormat } from '../format';
import { itemDefaults, itemDraft, type Checked, type Owner } from './item-defaults';

interface SettingsPlace {
  claim: ClientFormat['claim'];
  /** The file of a new one, and what it holds. */
  file: string;
  usual: ValueMap;
  heldKeys?: readonly string[];
}

export function settingsFormat(owner: Owner, checked: Checked, place: SettingsPlace): ClientFormat {
  const { claim, file, usual, heldKeys } = place;
  return {
    ...itemDefaults(owner, 'settings'),
    ...checked,
    noun: 'settings file',
    heldKeys,
    claim,
    read: (fields, { source }) => itemDraft(source.path, fields),
    starter: () => ({ path: file, fields: usual }),
  };
}
