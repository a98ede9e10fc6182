import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-cursor-rule.cjs';
import { hasAnyKey } from '../../document/source';
import { splitList } from '../../document/split-list';
import type { ValueMap } from '../../document/value';
import { Fields, isOn, markdownDraft, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { ruleDefaults, ruleStarter } from '../../formats/format-defaults';
import { anyClaim } from '../../formats/items/item-defaults';
import { claimInPlugin } from '../../formats/items/plugins';
import { errorsOf } from '../../kinds/kind';
import { CURSOR } from './agent';
import { PLUGINS } from './plugins';
import schema from './rule.schema.json' with { type: 'json' };

function read(values: ValueMap, { source }: Context): Draft {
  const fields = new Fields(values);
  const always = isOn(values.alwaysApply) || source.path.endsWith('.cursorrules');
  if (always) fields.take('alwaysApply');
  const filePatterns = splitList(fields.take('globs'));
  return { ...markdownDraft(source, fields, always ? 'always-rule' : 'rule'), filePatterns };
}

export const cursorRule: ClientFormat = {
  ...ruleDefaults(CURSOR),
  schema: schema as Schema,
  validate: errorsOf(validate),
  claim: anyClaim(
    claimAt(/^((?:.*\/)?)(\.cursor\/rules\/.+\.mdc|\.cursorrules)$/i),
    claimInPlugin(PLUGINS, { key: 'rules', usual: 'rules', ending: /\.mdc$/ }),
  ),
  starter: ruleStarter((name) => `.cursor/rules/${name}.mdc`, { alwaysApply: true }),
  recognises: (source) => source.hasHeader && hasAnyKey(source, 'globs', 'alwaysApply'),
  isEvident: ({ path }) => /\.(mdc|cursorrules)$/i.test(path),
  read,
  sources: { filePatterns: ['globs'] },
};
