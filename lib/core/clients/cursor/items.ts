import validators from '@/schemas/generated/validate-cursor-items.cjs';
import type { Client } from '../../formats/client';
import { claimAt, EASYGOING, type ClientFormat } from '../../formats/format';
import { takeInstructions } from '../../formats/format-defaults';
import { commandFormat } from '../../formats/items/commands';
import { hookFormat } from '../../formats/items/hooks';
import { anyClaim, checkedSchemas } from '../../formats/items/item-defaults';
import {
  claimInPlugin,
  marketplaceFormat,
  pluginFormat,
  SKILLS,
} from '../../formats/items/plugins';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import { claimSkills, skillFormat, takeSkill, type SkillRules } from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { CURSOR } from './agent';
import { PLUGINS } from './plugins';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);

const SKILL_RULES: SkillRules = {
  depth: 'any',
  nameFrom: 'header',
  strictness: EASYGOING,
  supportsPaths: true,
  supportsManual: true,
};

const EVENTS = `
  sessionStart sessionEnd preToolUse postToolUse postToolUseFailure subagentStart subagentStop
  beforeShellExecution afterShellExecution beforeMCPExecution afterMCPExecution beforeReadFile
  afterFileEdit beforeSubmitPrompt preCompact stop afterAgentResponse afterAgentThought
  beforeTabFileRead afterTabFileEdit workspaceOpen`
  .trim()
  .split(/\s+/);

export const CURSOR_ITEMS: readonly ClientFormat[] = [
  skillFormat(CURSOR, CHECKED.skill, {
    folder: '.cursor/skills',
    claim: anyClaim(claimSkills('\\.cursor/skills'), claimInPlugin(PLUGINS, SKILLS)),
    rules: SKILL_RULES,
  }),
  commandFormat(CURSOR, CHECKED.command, {
    claim: anyClaim(
      claimAt(/^((?:.*\/)?)\.cursor\/commands\/(?<inner>.+)\.md$/),
      claimInPlugin(PLUGINS, { key: 'commands', usual: 'commands', ending: /\.md$/ }),
    ),
    pathOf: (name) => `.cursor/commands/${name}.md`,
  }),
  settingsFormat(CURSOR, CHECKED.settings, {
    claim: claimAt(/^((?:.*\/)?)\.cursor\/(cli|permissions)\.json$/),
    file: '.cursor/cli.json',
    usual: { permissions: { allow: [], deny: ['Read(.env)'] } },
  }),
  pluginFormat(CURSOR, CHECKED.plugin, PLUGINS),
  marketplaceFormat(CURSOR, CHECKED.marketplace, PLUGINS),
  hookFormat(CURSOR, CHECKED.hook, {
    claim: anyClaim(
      claimAt(/^((?:.*\/)?)\.cursor\/hooks\.json$/),
      claimInPlugin(PLUGINS, { key: 'hooks', usual: 'hooks/hooks.json', ending: /\.json$/ }),
    ),
    file: '.cursor/hooks.json',
    events: EVENTS,
    usualEvent: 'beforeShellExecution',
    isGrouped: false,
  }),
  serverFormat(CURSOR, CHECKED.server, {
    claim: claimAt(/^((?:.*\/)?)\.cursor\/mcp\.json$/),
    file: '.cursor/mcp.json',
    key: 'mcpServers',
    isOwnFile: true,
  }),
];

/** A rule without patterns is chosen by its description, or else only when someone names it. */
function takeRule(found: Found): Taken | undefined {
  const { type, filePatterns = [], description } = found.draft;
  if (type !== 'rule' || filePatterns.length > 0) return takeInstructions()(found);
  return { when: description ? 'listed' : 'use' };
}

export const CURSOR_TAKES: Client['takes'] = {
  agent: ({ format, source, draft }) =>
    format.client === CURSOR.id || source.hasHeader ? { slot: `@${draft.name}` } : undefined,
  skill: takeSkill(SKILL_RULES),
  instructions: takeRule,
};
