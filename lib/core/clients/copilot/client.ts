import { GUARD, type Client } from '../../formats/client';
import { COPILOT, copilotAgent, copilotChatMode } from './agent';
import { writeCopilot } from './export';
import { copilotInstructions } from './instructions';
import { COPILOT_SPELLING } from './item-spelling';
import { COPILOT_ITEMS, COPILOT_TAKES } from './items';
import { copilotPolicy } from './policy';
import { copilotRun } from './run';
import { canonicalCopilotTool, COPILOT_TOOLS } from './tools';

export const copilot = {
  ...COPILOT,
  shortLabel: 'Copilot',
  evidence: 'ran',
  formats: [copilotInstructions, copilotAgent, copilotChatMode, ...COPILOT_ITEMS],
  takes: COPILOT_TAKES,
  policy: copilotPolicy,
  run: copilotRun,
  items: COPILOT_SPELLING,
  builtInServers: ['github', 'github-mcp-server', 'playwright'],
  toolNames: { table: COPILOT_TOOLS, translate: canonicalCopilotTool },
  aliasKeys: ['name', 'filename'],
  callLists: [
    { type: 'handoff', list: 'handoffs', field: 'agent' },
    { type: 'delegates', list: 'agents' },
  ],
  settings: {
    harmless: [
      'filename',
      'argument-hint',
      'handoffs',
      'model-policy',
      'reasoning-effort',
      'user-invocable',
    ],
    limits: ['tools', 'agents'],
    serversKey: 'mcp-servers',
    scales: { 'disable-model-invocation': GUARD },
  },

  foreignAgentCaveat: 'takes Edit and Write for one tool, and ignores denials',
  write: writeCopilot,
} as const satisfies Client;
