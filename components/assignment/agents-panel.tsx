import { Bot, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { UniqueNames } from '@/lib/core/document/file-path';
import type { Problem } from '@/lib/core/document/problem';
import { count, quote } from '@/lib/core/document/wording';
import { MOST_AGENTS, nameFaults } from '@/lib/core/review/assignment/agents';
import type { RoleOverview } from '@/lib/core/review/assignment/assignment';
import type { AgentsReading } from '@/lib/core/review/assignment/read-agents';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/notice';
import { MOST_ROWS } from '../ui/overflow-note';
import { notify } from '../ui/toasts';
import { VirtualList } from '../ui/virtual-list';
import { AgentForm } from './agent-form';
import { AgentsFileButtons } from './agents-file-buttons';
import { FileProblems, UnstoredNotice } from './agents-notices';
import { useAgents } from './use-agents';

function Suggestions({ id, values }: { id: string; values: readonly string[] }): ReactNode {
  const distinct = [...new Set(values)].slice(0, MOST_ROWS);
  return (
    <datalist id={id}>
      {distinct.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}

/** The form for the agents. `roles` supply the capabilities to suggest. */
export function AgentsPanel({ roles }: { roles: readonly RoleOverview[] }): ReactNode {
  const { list, agents, unstored } = useAgents();
  const [problems, setProblems] = useState<Problem[]>([]);
  const [newest, setNewest] = useState<number>();
  const suggestions = { capabilities: useId(), tools: useId() };
  const faults = nameFaults(agents.map(({ name }) => name));

  const add = (): void => {
    const name = new UniqueNames(agents.map((agent) => agent.name)).claim('agent');
    list.set([...agents, { name, capabilities: [], tools: [] }]);
    setNewest(agents.length);
  };
  const remove = (index: number): void => {
    const removed = agents.slice(index, index + 1);
    list.set(agents.toSpliced(index, 1));
    notify(`Deleted ${quote(removed[0]?.name ?? '')}.`, () =>
      list.set(list.store.getState().agents.toSpliced(index, 0, ...removed)),
    );
  };
  const onRead = (reading: AgentsReading): void => {
    setProblems(reading.problems);
    if (!reading.agents) return;
    const before = list.store.getState().agents;
    const replaced = before.length > 0 ? ` in place of ${before.length}` : '';
    list.set(reading.agents);
    notify(`Loaded ${count(reading.agents.length, 'agent')}${replaced}.`, () => list.set(before));
  };

  return (
    <section aria-label="Agents" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-12 shrink-0 items-center border-b pr-1.5 pl-3">
        <Button
          icon={Plus}
          disabled={agents.length >= MOST_AGENTS}
          onClick={add}
          className="mr-auto"
        >
          Add agent
        </Button>
        <AgentsFileButtons
          agents={agents}
          savable={agents.length > 0 && !faults.some(Boolean)}
          onRead={onRead}
        />
      </div>
      <UnstoredNotice reason={unstored} />
      <FileProblems problems={problems} onDismiss={() => setProblems([])} />
      {agents.length === 0 ? (
        <EmptyState icon={Bot} title="No agents yet">
          An agent has a name, the things that it can do, and the tools that it has now.
        </EmptyState>
      ) : (
        <VirtualList
          label="Agents"
          items={[...agents.entries()]}
          rowHeight={127}
          current={newest}
          keyOf={([index]) => index}
        >
          {([index, agent]) => (
            <AgentForm
              agent={agent}
              nameFault={faults[index]}
              suggestions={suggestions}
              onChange={(changed) => list.set(agents.with(index, changed))}
              onDelete={() => remove(index)}
            />
          )}
        </VirtualList>
      )}
      <Suggestions
        id={suggestions.capabilities}
        values={roles.flatMap((role) => role.capabilities.map(({ id }) => id))}
      />
      <Suggestions id={suggestions.tools} values={COMMON_TOOLS} />
    </section>
  );
}
