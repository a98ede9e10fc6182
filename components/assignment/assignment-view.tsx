import clsx from 'clsx';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { nameFaults, type Agent } from '@/lib/core/review/assignment/agents';
import type { RoleQuery } from '@/lib/core/review/assignment/capabilities';
import { EXAMPLE_AGENTS } from '@/lib/core/review/assignment/example-agents';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';
import { AgentsPanel } from './agents-panel';
import { OrderList } from './order-list';
import { RoleDetail } from './role-detail';
import { RoleSearch } from './role-search';
import { useAgents } from './use-agents';

/** A narrow pane shows one of these at a time, and a wide one all three. */
type Page = 'roles' | 'detail' | 'agents';

// A page keeps its size while it is out of view, and so its list keeps its place.
const OUT_OF_VIEW = '@max-4xl:invisible @max-4xl:absolute @max-4xl:inset-0';

/** The agents that have a name of their own, or undefined if there is none to match. */
function matchable(agents: readonly Agent[]): Agent[] | undefined {
  const faults = nameFaults(agents.map(({ name }) => name));
  const named = agents.filter((_, index) => !faults[index]);
  return named.length > 0 ? named : undefined;
}

/** MPLP's assignment flow: which agent takes each role, with which tools, and in what order. */
export function AssignmentView(): ReactNode {
  const session = useSession();
  const { list, agents } = useAgents();
  const [page, setPage] = useState<Page>('roles');
  const [query, setQuery] = useState<RoleQuery>({});
  const openId = useWorkspace((state) => state.openId);

  const analysed = useRested(useWorkspace((state) => state.analysed));
  const restedQuery = useRested(query);
  const restedAgents = useRested(agents);
  const matched = useMemo(() => matchable(restedAgents), [restedAgents]);
  const ask = useCallback(
    async () => analysed && session.ask((engine) => engine.assignments(matched, restedQuery)),
    [session, matched, restedQuery, analysed],
  );
  const { result: roles, error } = useAnswer(ask);
  const chosen = roles?.find(({ id }) => id === openId) ?? roles?.[0];

  const choose = (id: string): void => {
    session.open(id);
    setPage('detail');
  };
  const column = (own: Page): string =>
    clsx('flex min-h-0 min-w-0 flex-1 flex-col', page !== own && OUT_OF_VIEW);

  return (
    <div className="@container flex min-h-0 flex-1 flex-col">
      <div className={clsx('shrink-0 px-3 pt-2 @4xl:hidden', page === 'detail' && 'hidden')}>
        <Segmented
          label="Show"
          value={page}
          onChange={setPage}
          choices={[
            ['roles', 'Roles'],
            ['agents', `Agents (${agents.length})`],
          ]}
        />
      </div>
      {error && (
        <Notice banner severity="error">
          {error}
        </Notice>
      )}
      <div className="relative flex min-h-0 flex-1">
        <div className={clsx(column('roles'), '@4xl:max-w-90 @4xl:border-r')}>
          <RoleSearch query={query} onChange={setQuery} />
          {agents.length === 0 && (
            <Notice
              banner
              severity="info"
              actions={
                <Button small variant="link" onClick={() => list.set(EXAMPLE_AGENTS)}>
                  Use example agents
                </Button>
              }
            >
              Add agents to see who fits each role.
            </Notice>
          )}
          {roles && <OrderList roles={roles} chosenId={chosen?.id} onChoose={choose} />}
        </div>
        <div className={clsx(column('detail'), '@4xl:flex-[1.5]')}>
          <RoleDetail
            overview={chosen}
            agents={matched}
            shown={page === 'detail'}
            onBack={() => setPage('roles')}
          />
        </div>
        <div className={clsx(column('agents'), '@4xl:max-w-100 @4xl:border-l')}>
          <AgentsPanel roles={roles ?? []} />
        </div>
      </div>
    </div>
  );
}
