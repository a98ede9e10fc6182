import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-claude-code-rule.cjs';
import { hasAnyKey } from '../../document/source';
import { splitList } from '../../document/split-list';
import type { ValueMap } from '../../document/value';
import { Fields, markdownDraft, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { ruleDefaults, ruleStarter } from '../../formats/format-defaults';
import { importNeeds } from '../../formats/items/imports';
import { errorsOf } from '../../kinds/kind';
import { CLAUDE_CODE } from './agent';
import schema from './rule.schema.json' with { type: 'json' };

function read(values: ValueMap, { source }: Context): Draft {
  const fields = new Fields(values);
  const filePatterns = splitList(fields.take('paths'));
  const type = filePatterns.length > 0 ? 'rule' : 'always-rule';
  return { ...markdownDraft(source, fields, type), filePatterns };
}

export const claudeRule: ClientFormat = {
  ...ruleDefaults(CLAUDE_CODE),
  schema: schema as Schema,
  validate: errorsOf(validate),
  claim: claimAt(/^((?:.*\/)?)\.claude\/rules\/.+\.md$/i),
  recognises: (source) =>
    source.hasHeader && hasAnyKey(source, 'paths') && !hasAnyKey(source, 'name', 'tools'),
  read,
  sources: { filePatterns: ['paths'] },
  needs: importNeeds,
  starter: ruleStarter((name) => `.claude/rules/${name}.md`),
};
