import { LoaderCircle, Play } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { RUNNABLE_CLIENTS, runnableClient } from '@/lib/core/clients/formats';
import type { RunAs } from '@/lib/core/formats/client-run';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { AgentPicker } from './agent-picker';
import { RequestCard } from './request-card';
import { LeftOutOfCopy, RunNotices } from './run-notices';
import { useRun } from './use-run';

const CLIENT_CHOICES = RUNNABLE_CLIENTS.map(
  ({ id, label, shortLabel }) => [id, shortLabel ?? label] as const,
);
const WAYS = [
  ['subagent', 'As a subagent'],
  ['main', 'As the main agent'],
] as const;

interface AgentTrialProps {
  agent: RoleSummary;
  /** Left out, the agent's own. */
  client?: string;
  onClient: (client: string) => void;
}

export function AgentTrial({ agent, client, onClient }: AgentTrialProps): ReactNode {
  const session = useSession();
  const roles = useWorkspace((state) => state.roles);
  const [as, setAs] = useState<RunAs>();
  const { id } = agent;
  const {
    result: answer,
    error,
    pending,
  } = useAnswer(
    useCallback(
      async () =>
        roles.length > 0 ? session.ask((engine) => engine.tryAgent({ id, client, as })) : undefined,
      [session, roles, id, client, as],
    ),
  );
  const run = useRun(answer && { id, client: answer.client, as: answer.predicted.as });
  const chosen = answer && runnableClient(answer.client);
  const outcome = run.result?.outcomes[0];

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <div className="flex items-center justify-between gap-2">
        <AgentPicker agent={agent} />
        {run.start && (
          <Button
            variant={run.isRunning ? 'outline' : 'primary'}
            onClick={run.isRunning ? run.cancel : run.start}
          >
            {run.isRunning ? <LoaderCircle className="animate-spin" /> : <Play />}
            {run.isRunning ? 'Cancel the run' : 'Run in the real client'}
          </Button>
        )}
      </div>
      {error && <Notice severity="error">{error}</Notice>}
      {answer && chosen && (
        <div aria-busy={pending} className="flex flex-col gap-3">
          <div className="flex flex-wrap gap-2">
            <Segmented
              label="Client"
              value={client ?? chosen.id}
              choices={CLIENT_CHOICES}
              onChange={onClient}
            />
            {chosen.run.asMain && (
              <Segmented
                label="How it runs"
                value={answer.predicted.as}
                choices={WAYS}
                onChange={setAs}
              />
            )}
          </div>
          {answer.isExported && (
            <Notice severity="info">
              {chosen.label} does not read this agent’s file. This is the agent as Export would
              write it.
            </Notice>
          )}
          <RunNotices label={chosen.label} result={run.result} error={run.error} />
          <RequestCard
            client={chosen}
            predicted={outcome?.predicted ?? answer.predicted}
            observed={outcome?.observed}
            canRun={run.start !== undefined}
          />
          {run.result && outcome && <LeftOutOfCopy result={run.result} />}
        </div>
      )}
    </div>
  );
}
