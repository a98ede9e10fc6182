import { CANONICAL_CLIENT } from '../clients/clients';
import { RUNNABLE_CLIENTS, runnableClient, type RunnableClient } from '../clients/formats';
import type { RunAs } from '../formats/client-run';
import { Analysis } from '../language/analysis';
import { isAgent, type RoleDocument } from '../language/role-document';
import { planStarts } from './plan';
import { predict, usualRunOf, type Prediction } from './predict';
import { looksAt, type Start } from './start';

export interface TryRequest {
  id: string;
  /** Left out, the agent's own. */
  client?: string;
  as?: RunAs;
}

export interface TryAnswer {
  client: string;
  /** The client does not read the agent's file, so this is about what an export would write. */
  isExported: boolean;
  predicted: Prediction;
}

/** Throws if the item is no agent. */
export function agentAndClient(
  analysis: Analysis,
  { id, client }: TryRequest,
): [RoleDocument, RunnableClient] {
  const agent = analysis.document(id);
  if (!agent || !isAgent(agent)) throw new Error('This is no agent, or its file cannot be read.');
  const own = RUNNABLE_CLIENTS.find(
    (one) => looksAt(analysis, agent, one.id) && one.id === agent.native?.format.client,
  );
  return [agent, runnableClient(client ?? (own ?? CANONICAL_CLIENT).id)];
}

/** The way that is asked for, where the client has it. */
export function runOf(start: Start, agent: RoleDocument, asked: RunAs | undefined): RunAs {
  return (start.client.run.asMain && asked) ?? usualRunOf(start, agent);
}

export function tryAgent(analysis: Analysis, request: TryRequest): TryAnswer {
  const [asked, client] = agentAndClient(analysis, request);
  const {
    starts: [start],
    untried: [untried],
  } = planStarts(analysis, client, [asked]);
  const agent = start?.agents[0];
  const predicted: Prediction =
    start && agent
      ? predict(start, agent, runOf(start, agent, request.as))
      : {
          loads: 'no',
          reason: untried?.reason,
          as: 'subagent',
          parts: [],
          tools: {},
          deniedSkills: [],
        };
  return { client: client.id, isExported: start?.sourceOf !== undefined, predicted };
}
