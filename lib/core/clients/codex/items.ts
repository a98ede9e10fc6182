import validators from '@/schemas/generated/validate-codex-items.cjs';
import { BOM } from '../../document/decode';
import { baseName, folderOf } from '../../document/file-path';
import type { Finding } from '../../document/problem';
import { isMap, textsAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { joinWords, nearest, quote } from '../../document/wording';
import type { Client } from '../../formats/client';
import {
  claimAt,
  EASYGOING,
  notLoaded,
  type ClientFormat,
  type Neighbours,
} from '../../formats/format';
import { textFormat } from '../../formats/items/files';
import { hookFormat } from '../../formats/items/hooks';
import { anyClaim, checkedSchemas } from '../../formats/items/item-defaults';
import {
  claimInPlugin,
  marketplaceFormat,
  pluginFormat,
  SKILLS,
  type PluginLayout,
} from '../../formats/items/plugins';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import { claimSkills, skillFormat, takeSkill, type SkillRules } from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { setFix } from '../../schema/type-finding';
import { CODEX } from './agent';
import { CONFIG } from './declarations';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);

const PLUGINS: PluginLayout = {
  manifests: ['.codex-plugin/plugin.json'],
  marketplaces: ['.agents/plugins/marketplace.json'],
};

const SKILL_RULES: SkillRules = {
  depth: 'any',
  nameFrom: 'header',
  strictness: { tolerates: ['unquoted'], otherwise: 'skips', rejects: 'none' },
  requires: ['description'],
  limits: ['name'],
  keepsNamesakes: true,
  refusal({ source: { text, fields } }) {
    if (text.startsWith(BOM))
      return 'it starts with a byte order mark. Save it as UTF-8 without one.';
    return isMap(fields.metadata ?? {})
      ? undefined
      : 'its `metadata` must be a map of keys and values.';
  },
};

const EVENTS = `
  SessionStart SessionEnd UserPromptSubmit PreToolUse PermissionRequest PostToolUse PreCompact
  PostCompact SubagentStart SubagentStop Stop`
  .trim()
  .split(/\s+/);

const USUAL_INSTRUCTION_BYTES = 32 * 1024;

function settingAt(project: string, neighbours: Neighbours, key: string): Value | undefined {
  return neighbours.source(`${project}.codex/config.toml`)?.fields[key];
}

export function instructionBytes(project: string, neighbours: Neighbours): number {
  const set = settingAt(project, neighbours, 'project_doc_max_bytes');
  return typeof set === 'number' ? set : USUAL_INSTRUCTION_BYTES;
}

/** A policy is a word or a table, which the schema cannot say. */
function checkPolicy({ approval_policy: policy }: ValueMap): Finding[] {
  const { examples: policies } = SCHEMAS.settings.properties?.approval_policy ?? {};
  if (typeof policy !== 'string' || !policies || policies.includes(policy)) return [];
  const [path, meant] = [['approval_policy'], nearest(policy, policies)];
  const reason = `\`approval_policy\` cannot be ${quote(policy)}. Use ${joinWords(policies.map(quote), 'or')}.`;
  const fix = meant === undefined ? undefined : setFix(`Change to ${meant}`, path, meant);
  return [{ ...notLoaded(CODEX.label, path, reason), fix }];
}

export const codexSkill = skillFormat(CODEX, CHECKED.skill, {
  folder: '.codex/skills',
  claim: anyClaim(claimSkills('\\.codex/skills'), claimInPlugin(PLUGINS, SKILLS)),
  rules: SKILL_RULES,
});

export const CODEX_ITEMS: readonly ClientFormat[] = [
  codexSkill,
  {
    ...settingsFormat(CODEX, CHECKED.settings, {
      claim: claimAt(CONFIG),
      file: '.codex/config.toml',
      usual: { sandbox_mode: 'workspace-write', approval_policy: 'on-request' },
      heldKeys: ['agents', 'hooks', 'mcp_servers'],
    }),
    strictness: () => ({ ...EASYGOING, rejects: 'all' }),
    check: checkPolicy,
  },
  {
    ...textFormat(CODEX, 'settings', 'Rules for commands, in `.codex/rules`.'),
    id: 'codex/command-rules',
    noun: 'rules file',
    claim: claimAt(/^((?:.*\/)?)\.codex\/rules\/[^/]+\.rules$/),
  },
  pluginFormat(CODEX, CHECKED.plugin, PLUGINS),
  marketplaceFormat(CODEX, CHECKED.marketplace, PLUGINS),
  hookFormat(CODEX, CHECKED.hook, {
    claim: anyClaim(
      claimAt(/^((?:.*\/)?)\.codex\/(hooks\.json|config\.toml)$/),
      claimInPlugin(PLUGINS, { key: 'hooks', usual: 'hooks/hooks.json', ending: /\.json$/ }),
    ),
    file: '.codex/hooks.json',
    events: EVENTS,
    usualEvent: 'PreToolUse',
    isGrouped: true,
  }),
  serverFormat(CODEX, CHECKED.server, {
    claim: claimAt(CONFIG),
    file: '.codex/config.toml',
    key: 'mcp_servers',
  }),
];

/** It reads one file in each folder: the override, else `AGENTS.md`, else one that its settings name. */
function takeInstructionsFile({ source, neighbours }: Found): Taken | undefined {
  const fallbacks = textsAt(settingAt('', neighbours, 'project_doc_fallback_filenames'), []);
  const rank = ['AGENTS.override.md', 'AGENTS.md', ...fallbacks].indexOf(baseName(source.path));
  return rank < 0 ? undefined : { rank };
}

export const CODEX_TAKES: Client['takes'] = {
  skill(found) {
    const policy = found.neighbours.source(`${folderOf(found.source.path)}agents/openai.yaml`);
    const isManual = valueAt(policy?.fields, ['policy', 'allow_implicit_invocation']) === false;
    return { ...takeSkill(SKILL_RULES)(found), ...(isManual && { when: 'use' }) };
  },
  instructions: takeInstructionsFile,
};
