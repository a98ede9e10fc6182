import validators from '@/schemas/generated/validate-gemini-items.cjs';
import { baseName } from '../../document/file-path';
import { valueAt } from '../../document/value';
import type { Client } from '../../formats/client';
import { claimAt, notLoaded, type ClientFormat } from '../../formats/format';
import { commandFormat } from '../../formats/items/commands';
import { textFormat } from '../../formats/items/files';
import { hookFormat } from '../../formats/items/hooks';
import { anyClaim, checkedSchemas } from '../../formats/items/item-defaults';
import { claimInPlugin, claimManifest, pluginFormat, SKILLS } from '../../formats/items/plugins';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import { claimSkills, skillFormat, takeSkill, type SkillRules } from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { GEMINI } from './agent';
import { PLUGINS } from './plugins';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);

const SKILL_RULES: SkillRules = {
  depth: 'top',
  nameFrom: 'header',
  strictness: { tolerates: ['unquoted', 'syntax'], otherwise: 'skips', rejects: 'none' },
  requires: ['name', 'description'],
};

const EVENTS = `
  SessionStart SessionEnd BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection
  BeforeTool AfterTool PreCompress Notification`
  .trim()
  .split(/\s+/);

const SETTINGS_FILE = '.gemini/settings.json';
const claimSettings = claimAt(/^((?:.*\/)?)\.gemini\/settings\.json$/);

export const GEMINI_ITEMS: readonly ClientFormat[] = [
  skillFormat(GEMINI, CHECKED.skill, {
    folder: '.gemini/skills',
    claim: anyClaim(claimSkills('\\.gemini/skills'), claimInPlugin(PLUGINS, SKILLS)),
    rules: SKILL_RULES,
  }),
  {
    ...commandFormat(GEMINI, CHECKED.command, {
      claim: anyClaim(
        claimAt(/^((?:.*\/)?)\.gemini\/commands\/(?<inner>.+)\.toml$/),
        claimInPlugin(PLUGINS, { key: 'commands', usual: 'commands', ending: /\.toml$/ }),
      ),
      pathOf: (name) => `.gemini/commands/${name}.toml`,
      separator: ':',
      promptKey: 'prompt',
    }),
    strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'all' }),
  },
  settingsFormat(GEMINI, CHECKED.settings, {
    claim: claimSettings,
    file: SETTINGS_FILE,
    usual: { general: { defaultApprovalMode: 'default' } },
    heldKeys: ['hooks', 'mcpServers'],
  }),
  {
    ...textFormat(GEMINI, 'settings', 'Rules for calls, in `.gemini/policies`.'),
    id: 'gemini/policy',
    noun: 'policy',
    claim: claimAt(/^((?:.*\/)?)\.gemini\/policies\/[^/]+\.toml$/),
    check: () => [
      {
        ...notLoaded(
          GEMINI.label,
          [],
          'it reads policies only from the personal folder and from extensions.',
        ),
        severity: 'warning',
      },
    ],
  },
  { ...pluginFormat(GEMINI, CHECKED.plugin, PLUGINS), noun: 'extension', heldKeys: ['mcpServers'] },
  hookFormat(GEMINI, CHECKED.hook, {
    claim: anyClaim(
      claimSettings,
      claimInPlugin(PLUGINS, { key: 'hooks', usual: 'hooks/hooks.json', ending: /\.json$/ }),
    ),
    file: SETTINGS_FILE,
    events: EVENTS,
    usualEvent: 'BeforeTool',
    isGrouped: true,
  }),
  serverFormat(GEMINI, CHECKED.server, {
    claim: anyClaim(claimSettings, claimManifest(PLUGINS)),
    file: SETTINGS_FILE,
    key: 'mcpServers',
  }),
];

/** It reads other files than its own only if its settings name them. */
function takeInstructionsFile({ source, neighbours }: Found): Taken | undefined {
  const named = valueAt(neighbours.source(SETTINGS_FILE)?.fields, ['context', 'fileName']);
  return ['GEMINI.md', named].flat().includes(baseName(source.path)) ? {} : undefined;
}

/** An extension's items get its name only where they clash with others. */
function unqualified(found: Found): Found {
  return { ...found, claim: found.claim && { ...found.claim, plugin: undefined } };
}

export const GEMINI_TAKES: Client['takes'] = {
  skill: (found) => takeSkill(SKILL_RULES)(unqualified(found)),
  command: ({ claim }) => ({ name: claim?.inner?.replaceAll('/', ':') }),
  instructions: takeInstructionsFile,
};
