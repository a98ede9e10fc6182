import { GRANT, GUARD, type Client, type Rung } from '../../formats/client';
import { instructionsFormat } from '../../formats/format-defaults';
import { CLAUDE_CODE, claudeAgent } from './agent';
import { writeClaudeCode } from './export';
import { CLAUDE_SPELLING } from './item-spelling';
import { CLAUDE_ITEMS, CLAUDE_TAKES } from './items';
import { NOT_FOR_PLUGINS, PLUGINS } from './plugins';
import { claudePolicy } from './policy';
import { claudeRule } from './rule';
import { claudeRun } from './run';

export const claudeInstructions = instructionsFormat(
  CLAUDE_CODE,
  'CLAUDE.md',
  /^CLAUDE(\.local|\.override)?\.md$/,
);

const MODES: readonly Rung[] = [
  ['plan'],
  ['dontAsk'],
  ['default', 'manual', undefined],
  ['acceptEdits'],
  ['auto'],
  ['bypassPermissions'],
];

export const claudeCode = {
  ...CLAUDE_CODE,
  shortLabel: 'Claude',
  evidence: 'ran',
  folders: ['.claude'],
  formats: [claudeRule, claudeAgent, claudeInstructions, ...CLAUDE_ITEMS],
  takes: CLAUDE_TAKES,
  policy: claudePolicy,
  run: claudeRun,
  items: CLAUDE_SPELLING,
  supportFiles: [...PLUGINS.manifests, ...PLUGINS.marketplaces],
  builtInAgents: ['claude', 'general-purpose', 'statusline-setup', 'Explore', 'Plan'],
  builtInServers: ['ide', 'claude-in-chrome'],
  aliasKeys: ['name'],
  projectSettings: {
    harmless: [
      'agent',
      'attribution',
      'includeCoAuthoredBy',
      'cleanupPeriodDays',
      'outputStyle',
      'language',
      'effortLevel',
      'alwaysThinkingEnabled',
      'companyAnnouncements',
      'spinnerVerbs',
      'spinnerTipsEnabled',
      'spinnerTipsOverride',
      'plansDirectory',
    ],
    limits: ['permissions.allow', 'permissions.ask', 'permissions.deny', 'disabledMcpjsonServers'],
    grants: [
      'permissions.additionalDirectories',
      'enabledMcpjsonServers',
      'enabledPlugins',
      'extraKnownMarketplaces',
      'statusLine',
      'apiKeyHelper',
      'sandbox.excludedCommands',
      'sandbox.network.allowedDomains',
    ],
    scales: {
      'permissions.defaultMode': MODES,
      'permissions.disableBypassPermissionsMode': [['disable'], [undefined]],
      'sandbox.enabled': GUARD,
      enableAllProjectMcpServers: GRANT,
      disableAllHooks: GRANT,
    },
  },
  settings: {
    harmless: ['when_to_use', 'initialPrompt', 'effort', 'maxTurns', 'background'],
    limits: ['tools', 'disallowedTools'],
    serversKey: 'mcpServers',
    restraints: ['permissionMode', 'isolation'],
    notInPlugins: NOT_FOR_PLUGINS,
    scales: {
      permissionMode: MODES,
      // An agent with a memory gets Read, Write and Edit.
      memory: [[false, undefined], ['local'], ['project'], ['user']],
      isolation: [['worktree'], [undefined]],
    },
  },
  write: writeClaudeCode,
} as const satisfies Client;
