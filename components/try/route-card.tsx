import clsx from 'clsx';
import { ShieldCheck } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { ROUTE_NOTE, type Ranked } from '@/lib/core/review/route';
import { taskText } from '@/lib/core/workspace/expectation';
import { useSession, useWorkspace } from '@/lib/session/context';
import { roleById } from '@/lib/session/state';
import { ClientLabel, KindIcon } from '../ui/badge';
import { Button } from '../ui/button';
import { Card, openItem } from '../ui/cards';
import { FilePath } from '../ui/file-path';
import { FilterInput } from '../ui/filter-input';
import { useAnswer } from '../ui/use-answer';
import { useExpect } from '../ui/use-expect';
import { useRested } from '../ui/use-rested';

const MOST_SHOWN = 8;

function Candidate({
  candidate,
  place,
  isOpen,
}: {
  candidate: Ranked;
  place: number;
  isOpen: boolean;
}): ReactNode {
  const { id, name, why, kind } = candidate;
  const session = useSession();
  const role = useWorkspace((state) => roleById(state, id));
  return (
    <button
      type="button"
      aria-current={isOpen}
      onClick={() => (kind === 'agent' ? session.select(id) : openItem(session, id))}
      className={clsx(
        'flex w-full gap-2 px-4 py-1.5 text-left hover:bg-hover',
        isOpen && 'bg-accent-soft',
      )}
    >
      <span className="min-w-4 text-muted tabular-nums">{place}</span>
      <span className="min-w-0">
        <span className="flex items-center gap-1.5 font-medium">
          <KindIcon kind={role?.kind} />
          <FilePath path={name} />
          <ClientLabel client={role?.client} />
        </span>
        <span className="block text-sm text-muted wrap-anywhere">{why}</span>
      </span>
    </button>
  );
}

/** Ranks the agents and skills for a task. The open agent is shown even where it is far down. */
export function RouteCard({ openId }: { openId?: string }): ReactNode {
  const session = useSession();
  const expect = useExpect();
  const roles = useWorkspace((state) => state.roles);
  const [typed, setTyped] = useState('');
  const task = useRested(typed).trim();
  const { result: ranked, pending } = useAnswer(
    useCallback(
      async () =>
        task && roles.length > 0 ? session.ask((engine) => engine.route(task)) : undefined,
      [session, roles, task],
    ),
  );
  const first = ranked?.[0];
  const expectation = first && { task, agent: first.name };

  return (
    <Card title="Will it be picked?" note={ROUTE_NOTE}>
      <div className="px-4 pb-2">
        <FilterInput
          label="A task"
          placeholder="A task, such as “review this Go change”"
          value={typed}
          onChange={setTyped}
        />
      </div>
      {ranked?.length === 0 && (
        <p className="px-4 py-1.5 text-muted">No name or description has a word of this task.</p>
      )}
      <ol aria-label="Candidates" aria-busy={pending}>
        {ranked?.map(
          (candidate, index) =>
            (index < MOST_SHOWN || candidate.id === openId) && (
              <li key={candidate.id}>
                <Candidate
                  candidate={candidate}
                  place={index + 1}
                  isOpen={candidate.id === openId}
                />
              </li>
            ),
        )}
      </ol>
      {expectation && (
        <Button
          small
          icon={ShieldCheck}
          className="mx-4 mt-2 mb-1"
          disabled={pending}
          onClick={() => expect(expectation, taskText(expectation))}
        >
          Expect the first for this task
        </Button>
      )}
    </Card>
  );
}
