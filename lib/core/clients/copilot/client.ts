import { GUARD, type Client } from '../../formats/client';
import type { Context } from '../../formats/format';
import { agentIdOf, COPILOT, copilotAgent, copilotChatMode } from './agent';
import { writeCopilot } from './export';
import { copilotInstructions } from './instructions';
import { canonicalCopilotTool, COPILOT_TOOLS } from './tools';

/** By its own rules, and unless an agent of its own has the same file name. */
function loadsForeignAgent({ source, claim, neighbours }: Context): boolean {
  const own = `${claim?.project ?? ''}.github/agents/${agentIdOf(source.path).replaceAll('--', '/')}`;
  const isHidden = neighbours.has(`${own}.agent.md`) || neighbours.has(`${own}.md`);
  const { description, tools } = source.fields;
  return !isHidden && source.repairs.length === 0 && Boolean(description) && tools !== null;
}

export const copilot = {
  ...COPILOT,
  shortLabel: 'Copilot',
  evidence: 'ran',
  formats: [copilotInstructions, copilotAgent, copilotChatMode],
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
  loadsForeignAgent,
  foreignAgentCaveat: 'takes Edit and Write for one tool, and ignores denials',
  write: writeCopilot,
} as const satisfies Client;
