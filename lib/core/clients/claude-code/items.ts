import validators from '@/schemas/generated/validate-claude-code-items.cjs';
import {
  textAt,
  textsAt,
  valueAt,
  type Path,
  type Value,
  type ValueMap,
} from '../../document/value';
import { quote } from '../../document/wording';
import type { Client } from '../../formats/client';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { takeInstructions } from '../../formats/format-defaults';
import { agentNeeds, commandFormat } from '../../formats/items/commands';
import {
  eventOf,
  hookFormat,
  hookGroupOf,
  hookPaths,
  ownHookNeeds,
} from '../../formats/items/hooks';
import { anyClaim, checkedSchemas } from '../../formats/items/item-defaults';
import { ruleNeeds, type Need } from '../../formats/items/need';
import {
  claimInPlugin,
  claimManifest,
  marketplaceFormat,
  pluginFormat,
  SKILLS,
} from '../../formats/items/plugins';
import { scriptNeeds } from '../../formats/items/scripts';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import { claimSkills, skillFormat, takeSkill, type SkillRules } from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { readToolList } from '../../tools/tool-list';
import { CLAUDE_CODE } from './agent';
import { CLAUDE_EVENTS } from './hooks';
import { ineffectiveRules, namedInRules } from './permission-rules';
import {
  claimInBarePlugin,
  followMarketplace,
  followPlugin,
  pluginRefusal,
  PLUGINS,
} from './plugins';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);

const SKILL_RULES: SkillRules = {
  depth: 'top',
  nameFrom: 'folder',
  strictness: { tolerates: ['unquoted'], otherwise: 'ignores-header', rejects: 'none' },
  supportsPaths: true,
  supportsManual: true,
  refusal: pluginRefusal,
};

function needsOfPrompt(fields: ValueMap, context: Context): Need[] {
  const approved = readToolList(fields['allowed-tools']).flatMap((tool) =>
    ruleNeeds(tool, ['allowed-tools']),
  );
  const scripts = ownHookNeeds(fields, context).map((need) => ({ ...need, isOptional: true }));
  return [...agentNeeds(fields), ...approved, ...scripts];
}

export const claudeSkill: ClientFormat = {
  ...skillFormat(CLAUDE_CODE, CHECKED.skill, {
    folder: '.claude/skills',
    claim: anyClaim(
      claimSkills('\\.claude/skills'),
      claimInPlugin(PLUGINS, SKILLS),
      claimInBarePlugin('skills', '/SKILL\\.md'),
    ),
    rules: SKILL_RULES,
  }),
  needs: needsOfPrompt,
};

export const claudeCommand: ClientFormat = {
  ...commandFormat(CLAUDE_CODE, CHECKED.command, {
    claim: anyClaim(
      claimAt(/^((?:.*\/)?)\.claude\/commands\/(?<inner>.+)\.md$/),
      claimInPlugin(PLUGINS, { key: 'commands', usual: 'commands', ending: /\.md$/ }),
      claimInBarePlugin('commands', '\\.md'),
    ),
    pathOf: (name) => `.claude/commands/${name}.md`,
    separator: ':',
  }),
  strictness: () => SKILL_RULES.strictness,
  needs: needsOfPrompt,
};

const claimSettings = claimAt(/^((?:.*\/)?)\.claude\/settings(?<private>\.local)?\.json$/);

function serverListNeeds(fields: ValueMap): Need[] {
  return ['enabledMcpjsonServers', 'disabledMcpjsonServers'].flatMap((key) =>
    textsAt(fields, [key]).map((target, index): Need => ({
      type: 'uses',
      wants: 'server',
      target,
      path: [key, index],
      isRule: true,
    })),
  );
}

/** A hook that stands outside a group makes Claude Code ignore the whole file. */
function looseHooks(settings: Value): Path[] {
  return hookPaths(settings).filter(
    (path) => !hookGroupOf(path) && CLAUDE_EVENTS.includes(eventOf(path)),
  );
}

function takeSettings({ source, claim }: Found): Taken {
  const [loose] = looseHooks(source.fields);
  if (!loose) return {};
  const whole = claim?.plugin === undefined ? 'it ignores the whole file, since ' : '';
  return {
    refusal: `${whole}a hook of ${quote(eventOf(loose))} stands outside a group. Write \`{"matcher": "…", "hooks": [{…}]}\`.`,
  };
}

export const claudeSettings: ClientFormat = {
  ...settingsFormat(CLAUDE_CODE, CHECKED.settings, {
    claim: claimSettings,
    file: '.claude/settings.json',
    usual: { permissions: { deny: ['Read(./.env)'] } },
    heldKeys: ['hooks'],
  }),
  isStrictJson: true,
  strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'all' }),
  check: ineffectiveRules,
  needs: (fields, context) => [
    ...agentNeeds(fields),
    ...namedInRules(fields),
    ...serverListNeeds(fields),
    ...scriptNeeds(
      textAt(fields, ['statusLine', 'command']) ?? '',
      ['statusLine', 'command'],
      context,
    ),
  ],
};

export const claudeHook: ClientFormat = {
  ...hookFormat(CLAUDE_CODE, CHECKED.hook, {
    claim: anyClaim(
      claimSettings,
      claimManifest(PLUGINS),
      claimInPlugin(PLUGINS, {
        key: 'hooks',
        usual: 'hooks/hooks.json',
        adds: true,
        ending: /\.json$/,
      }),
    ),
    file: '.claude/settings.json',
    events: CLAUDE_EVENTS,
    usualEvent: 'PreToolUse',
    isGrouped: true,
  }),
  isStrictJson: true,
};

export const claudeServer: ClientFormat = {
  ...serverFormat(CLAUDE_CODE, CHECKED.server, {
    claim: anyClaim(
      claimInPlugin(PLUGINS, {
        key: 'mcpServers',
        usual: '.mcp.json',
        adds: true,
        ending: /\.json$/,
      }),
      claimAt(/^((?:.*\/)?)\.mcp\.json$/),
    ),
    file: '.mcp.json',
    key: 'mcpServers',
    isOwnFile: true,
  }),
  isStrictJson: true,
};

/** A manifest holds other things than servers at its top. */
const claudeManifestServer: ClientFormat = {
  ...serverFormat(CLAUDE_CODE, CHECKED.server, {
    claim: claimManifest(PLUGINS),
    file: '',
    key: 'mcpServers',
  }),
  id: 'claude-code/manifest-server',
  starter: undefined,
};

function serverRefusal({ source, base, claim }: Found): string | undefined {
  const has = (key: string): boolean => valueAt(source.fields, [...base, key]) !== undefined;
  if (base.length === 1 && claim?.plugin === undefined)
    return 'outside a plugin, servers must stand under `"mcpServers"`.';
  if (has('url'))
    return has('type') ? undefined : 'a server with a `url` needs a `type`. Add `"type": "http"`.';
  return has('command') ? undefined : 'it has neither a `command` nor a `url`.';
}

function takeServer(found: Found): Taken {
  // Other clients' plugins have a file of this name too.
  const mayBeForAnother = found.claim?.plugin === undefined && found.claim?.project !== '';
  return { refusal: serverRefusal(found), mayBeForAnother };
}

export const CLAUDE_ITEMS: readonly ClientFormat[] = [
  claudeSkill,
  claudeCommand,
  claudeSettings,
  {
    ...pluginFormat(CLAUDE_CODE, CHECKED.plugin, PLUGINS),
    heldKeys: ['hooks', 'mcpServers'],
    followRename: followPlugin,
  },
  {
    ...marketplaceFormat(CLAUDE_CODE, CHECKED.marketplace, PLUGINS),
    followRename: followMarketplace,
  },
  claudeHook,
  claudeServer,
  claudeManifestServer,
];

/** The model is told of a plugin's skill or command only if that describes itself. */
function isUnlisted({ claim, source: { fields } }: Found): boolean {
  return claim?.plugin !== undefined && !fields.description && !fields.when_to_use;
}

export const CLAUDE_TAKES: Client['takes'] = {
  agent: (found) => ({ refusal: pluginRefusal(found) }),
  plugin: (found) => ({ refusal: pluginRefusal(found) }),
  skill: (found) => ({
    ...takeSkill(SKILL_RULES)(found),
    ...(isUnlisted(found) && { when: 'use' }),
  }),
  // A skill wins over a command of its name.
  command: (found) => ({
    slot: `/${found.draft.fullName ?? ''}`,
    rank: 1,
    when: found.draft.isManual || isUnlisted(found) ? 'use' : 'listed',
    refusal: pluginRefusal(found),
  }),
  instructions: takeInstructions('CLAUDE.local.md'),
  settings: takeSettings,
  hook: (found) => (found.claim?.plugin === undefined ? {} : takeSettings(found)),
  server: takeServer,
};
