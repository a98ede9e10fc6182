import { GUARD, type Client } from '../../formats/client';
import { OPENCODE, opencodeAgent } from './agent';
import { CONFIG_NAMES } from './config';
import { opencodeConfiguredAgent } from './configured-agent';
import { writeOpencode } from './export';
import { ignoredLimit } from './ignored-limits';
import { OPENCODE_SPELLING } from './item-spelling';
import { OPENCODE_ITEMS, OPENCODE_TAKES } from './items';
import { OPENCODE_TOOLS } from './permissions';
import { opencodePolicy } from './policy';
import { opencodeRun } from './run';

export const opencode = {
  ...OPENCODE,
  personalFolder: 'opencode',
  allTools: [...OPENCODE_TOOLS.flatMap(([, tools]) => tools), 'mcp__*'],
  evidence: 'ran',
  folders: ['.opencode'],
  formats: [opencodeConfiguredAgent, opencodeAgent, ...OPENCODE_ITEMS],
  takes: OPENCODE_TAKES,
  policy: opencodePolicy,
  run: opencodeRun,
  items: OPENCODE_SPELLING,
  mainAgent: 'build',
  supportFiles: CONFIG_NAMES,
  builtInAgents: ['build', 'plan', 'general', 'explore', 'title', 'summary', 'compaction'],
  callMap: ['permission', 'task'],
  settings: {
    // OpenCode passes over `permissions`, so it grants nothing.
    harmless: [
      'variant',
      'top_p',
      'reasoningEffort',
      'steps',
      'maxSteps',
      'mode',
      'hidden',
      'permissions',
    ],
    limits: ['tools', 'permission'],
    serversKey: 'mcp',
    scales: { disable: GUARD },
  },
  projectSettings: {
    harmless: [
      'small_model',
      'theme',
      'keybinds',
      'tui',
      'username',
      'instructions',
      'compaction',
      'watcher',
      'logLevel',
      'default_agent',
    ],
    limits: ['permission', 'tools'],
    grants: ['plugin', 'provider', 'formatter', 'lsp'],
    scales: { share: [['disabled'], ['manual', undefined], ['auto']] },
  },
  ignoredLimit,
  write: writeOpencode,
} as const satisfies Client;
