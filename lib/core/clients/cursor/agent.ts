import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-cursor-agent.cjs';
import { EditError } from '../../document/edit/edit-document';
import { BODY } from '../../document/markdown/body';
import { hasAnyKey } from '../../document/source';
import type { ValueMap } from '../../document/value';
import {
  Fields,
  isOn,
  makeReadOnly,
  markdownDraft,
  noteDoubt,
  READ_ONLY_DENIALS,
  type Draft,
} from '../../formats/draft';
import { claimAt, type ClientFormat, type Context, type ToolFields } from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { anyClaim } from '../../formats/items/item-defaults';
import { claimInPlugin } from '../../formats/items/plugins';
import { errorsOf } from '../../kinds/kind';
import { PLUGINS } from './plugins';
import schema from './agent.schema.json' with { type: 'json' };
export const CURSOR = { id: 'cursor', label: 'Cursor' } as const;

function read(values: ValueMap, { source }: Context): Draft {
  const fields = new Fields(values);
  const draft = markdownDraft(source, fields, 'agent');
  if (isOn(values.readonly)) {
    fields.take('readonly');
    makeReadOnly(draft, '`readonly`');
    if (values.readonly !== true)
      noteDoubt(draft, '`readonly` is not a plain `true`, but was read as one.');
  }
  return draft;
}

const tools: ToolFields = {
  placeOf: () => ['readonly'],
  edit(_fields, tool, stance) {
    if (!READ_ONLY_DENIALS.includes(tool))
      throw new EditError('Cursor has no list of tools. It can only make an agent read-only.');
    return [{ type: 'set', path: ['readonly'], value: stance === 'deny' }];
  },
};

export const cursorAgent: ClientFormat = {
  ...agentDefaults(CURSOR),
  schema: schema as Schema,
  validate: errorsOf(validate),
  claim: anyClaim(
    claimAt(/^((?:.*\/)?)\.cursor\/agents\/.+\.md$/i),
    claimInPlugin(PLUGINS, { key: 'agents', usual: 'agents', ending: /\.md$/ }),
  ),
  recognises: (source) => source.hasHeader && hasAnyKey(source, 'readonly', 'is_background'),
  read,
  tools,
  starter: (name) => ({
    path: `.cursor/agents/${name}.md`,
    fields: { name, description: NEW_DESCRIPTION, readonly: true, [BODY]: newPrompt(name) },
  }),
};
