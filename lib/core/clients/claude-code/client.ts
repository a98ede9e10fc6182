import type { Client } from '../../formats/client';
import { instructionsFormat } from '../../formats/format-defaults';
import { CLAUDE_CODE, claudeAgent } from './agent';
import { writeClaudeCode } from './export';
import { CLAUDE_ITEMS, CLAUDE_TAKES } from './items';
import { PLUGINS } from './plugins';
import { claudePolicy } from './policy';
import { claudeRule } from './rule';

export const claudeInstructions = instructionsFormat(
  CLAUDE_CODE,
  'CLAUDE.md',
  /^CLAUDE(\.local|\.override)?\.md$/,
);

export const claudeCode = {
  ...CLAUDE_CODE,
  shortLabel: 'Claude',
  evidence: 'ran',
  folders: ['.claude'],
  formats: [claudeRule, claudeAgent, claudeInstructions, ...CLAUDE_ITEMS],
  takes: CLAUDE_TAKES,
  policy: claudePolicy,
  supportFiles: [...PLUGINS.manifests, ...PLUGINS.marketplaces],
  builtInAgents: ['claude', 'general-purpose', 'statusline-setup', 'Explore', 'Plan'],
  builtInServers: ['ide', 'claude-in-chrome'],
  aliasKeys: ['name'],
  settings: {
    harmless: ['when_to_use', 'initialPrompt', 'effort', 'maxTurns', 'background'],
    limits: ['tools', 'disallowedTools'],
    serversKey: 'mcpServers',
    scales: {
      permissionMode: [
        ['plan'],
        ['dontAsk'],
        ['default', 'manual', undefined],
        ['acceptEdits'],
        ['auto'],
        ['bypassPermissions'],
      ],
      // An agent with a memory gets Read, Write and Edit.
      memory: [[false, undefined], ['local'], ['project'], ['user']],
      isolation: [['worktree'], [undefined]],
    },
  },
  write: writeClaudeCode,
} as const satisfies Client;
