import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-copilot-instructions.cjs';
import { hasAnyKey } from '../../document/source';
import { splitList } from '../../document/split-list';
import type { ValueMap } from '../../document/value';
import { Fields, markdownDraft, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { ruleDefaults, ruleStarter } from '../../formats/format-defaults';
import { importNeeds } from '../../formats/items/imports';
import { errorsOf } from '../../kinds/kind';
import { COPILOT } from './agent';
import schema from './instructions.schema.json' with { type: 'json' };

function read(values: ValueMap, { source }: Context): Draft {
  const fields = new Fields(values);
  if (/(^|\/)copilot-instructions\.md$/i.test(source.path))
    return markdownDraft(source, fields, 'always-rule');
  const filePatterns = splitList(fields.take('applyTo'));
  return { ...markdownDraft(source, fields, 'rule'), filePatterns };
}

export const copilotInstructions: ClientFormat = {
  ...ruleDefaults(COPILOT),
  schema: schema as Schema,
  validate: errorsOf(validate),
  claim: claimAt(/^((?:.*\/)?)\.github\/(instructions\/.+\.|copilot-)instructions\.md$/i),
  recognises: (source) => source.hasHeader && hasAnyKey(source, 'applyTo'),
  isEvident: ({ path }) => /(\.|(^|\/)copilot-)instructions\.md$/i.test(path),
  read,
  sources: { filePatterns: ['applyTo'] },
  needs: (fields, context) =>
    context.source.path.endsWith('copilot-instructions.md') ? importNeeds(fields, context) : [],
  starter: ruleStarter((name) => `.github/instructions/${name}.instructions.md`, {
    applyTo: ['**'],
  }),
};
