import validators from '@/schemas/generated/validate-roo-items.cjs';
import type { ValueMap } from '../../document/value';
import type { Client } from '../../formats/client';
import { Fields, markdownDraft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import {
  INSTRUCTIONS_SCHEMA,
  ruleDefaults,
  ruleStarter,
  takeInstructions,
} from '../../formats/format-defaults';
import { agentNeeds, commandFormat } from '../../formats/items/commands';
import { checkedSchemas } from '../../formats/items/item-defaults';
import type { Need } from '../../formats/items/need';
import { serverFormat } from '../../formats/items/servers';
import {
  claimSkills,
  skillFolderOf,
  skillFormat,
  takeSkill,
  type SkillRules,
} from '../../formats/items/skills';
import { ROO } from './agent';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);

const SKILL_RULES: SkillRules = {
  depth: 'top',
  nameFrom: 'header',
  strictness: { tolerates: [], otherwise: 'skips', rejects: 'none' },
  requires: ['name', 'description'],
  limits: ['name', 'description'],
  refusal: ({ source }) =>
    source.fields.name === skillFolderOf(source.path)
      ? undefined
      : 'its `name` differs from its folder’s.',
};

/** The mode that a file is for, if it lies in `rules-SLUG` or `skills-SLUG`. */
function modeOf({ source }: Context): string | undefined {
  return /(?:^|\/)\.roo(?:\/rules|\/skills|rules)-([^/]+)/.exec(source.path)?.[1];
}

function modeNeeds(_fields: ValueMap, context: Context): Need[] {
  const target = modeOf(context);
  return target === undefined
    ? []
    : [{ type: 'uses', wants: 'agent', target, path: [], isRule: true }];
}

const rooRule: ClientFormat = {
  ...ruleDefaults(ROO),
  schema: {
    ...INSTRUCTIONS_SCHEMA,
    description: 'A file in `.roo/rules`, or in `rules-SLUG` for one mode.',
  },
  validate: () => [],
  claim: claimAt(/^((?:.*\/)?)(\.roo\/rules(-[^/]+)?\/.+\.(md|txt)|\.roorules(-[\w-]+)?)$/i),
  recognises: () => false,
  read: (fields, context) =>
    markdownDraft(context.source, new Fields(fields), modeOf(context) ? 'rule' : 'always-rule'),
  needs: modeNeeds,
  starter: ruleStarter((name) => `.roo/rules/${name}.md`),
};

export const ROO_ITEMS: readonly ClientFormat[] = [
  rooRule,
  {
    ...skillFormat(ROO, CHECKED.skill, {
      folder: '.roo/skills',
      claim: claimSkills('\\.roo/skills(?:-[^/]+)?'),
      rules: SKILL_RULES,
    }),
    needs: modeNeeds,
  },
  {
    ...commandFormat(ROO, CHECKED.command, {
      claim: claimAt(/^((?:.*\/)?)\.roo\/commands\/(?<inner>[^/]+)\.md$/),
      pathOf: (name) => `.roo/commands/${name}.md`,
    }),
    needs: (fields) => agentNeeds(fields, 'mode'),
  },
  serverFormat(ROO, CHECKED.server, {
    claim: claimAt(/^((?:.*\/)?)\.roo\/mcp\.json$/),
    file: '.roo/mcp.json',
    key: 'mcpServers',
    isOwnFile: true,
  }),
];

export const ROO_TAKES: Client['takes'] = {
  skill: (found) => ({
    ...takeSkill(SKILL_RULES)(found),
    ...(modeOf(found) && { when: 'use', slot: undefined }),
  }),
  instructions: takeInstructions('AGENT.md'),
};
