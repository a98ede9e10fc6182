import { stemOf } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import { textAt, type ValueMap } from '../../document/value';
import { isOn } from '../draft';
import type { ClientFormat } from '../format';
import { itemDefaults, itemDraft, qualified, type Checked, type Owner } from './item-defaults';
import type { Need } from './need';

interface CommandPlace {
  claim: ClientFormat['claim'];
  /** The file of a new one. */
  pathOf: (name: string) => string;
  /** What a subfolder's name is joined to the command's with. Left out, subfolders do not count. */
  separator?: string;
  /** A `name` in its header wins over its file's. */
  usesName?: boolean;
  /** Its prompt's key, in a file that is not Markdown. */
  promptKey?: string;
}

export const NEW_COMMAND = 'Say here what this command does.';

/** The agent that a command or a skill runs in. */
export function agentNeeds(fields: ValueMap, key: string = 'agent'): Need[] {
  const target = textAt(fields, [key]);
  return target ? [{ type: 'runs', wants: 'agent', target, path: [key] }] : [];
}

export function commandFormat(owner: Owner, checked: Checked, place: CommandPlace): ClientFormat {
  const { claim, pathOf, separator, usesName, promptKey } = place;
  return {
    ...itemDefaults(owner, 'command'),
    ...checked,
    promptPath: [promptKey ?? BODY],
    claim,
    read(fields, context) {
      const steps = context.claim?.inner?.split('/') ?? [stemOf(context.source.path)];
      const written = usesName ? textAt(fields, ['name']) : undefined;
      const name = written ?? steps.at(-1) ?? '';
      const whole = written ?? (separator === undefined ? name : steps.join(separator));
      return itemDraft(name, fields, {
        fullName: qualified(whole, context),
        preamble: promptKey === undefined ? context.source.body : textAt(fields, [promptKey]),
        isManual: isOn(fields['disable-model-invocation']),
      });
    },
    starter: (name) => ({
      path: pathOf(name),
      fields: { description: NEW_COMMAND, [promptKey ?? BODY]: 'Write the prompt here.\n' },
    }),
  };
}
