import { Bot, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { UniqueNames } from '@/lib/core/document/file-path';
import type { Problem } from '@/lib/core/document/problem';
import { count, quote } from '@/lib/core/document/wording';
import type { Agent } from '@/lib/core/review/assignment/agents';
import { MOST_AGENTS, nameFaults } from '@/lib/core/review/assignment/agents';
import type { RoleOverview } from '@/lib/core/review/assignment/assignment';
import type { AgentsReading } from '@/lib/core/review/assignment/read-agents';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { randomId } from '@/lib/backends/browser/database';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/notice';
import { MOST_ROWS } from '../ui/overflow-note';
import { SteadyList } from '../ui/steady-list';
import { notify } from '../ui/toasts';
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

// An agent has no id, and its name can be edited. So its row is known by a key that an edit hands on.
const rowKeys = new WeakMap<Agent, string>();

function keyOf(agent: Agent): string {
  const key = rowKeys.get(agent) ?? randomId();
  rowKeys.set(agent, key);
  return key;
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
  const replace = (agent: Agent, changed: Agent): void => {
    rowKeys.set(changed, keyOf(agent));
    list.set(
      agents.map((other) => (other === agent ? changed : other)),
      keyOf(agent),
    );
  };
  const empty = (
    <EmptyState icon={Bot} title="No agents yet">
      An agent has a name, the things that it can do, and the tools that it has now.
    </EmptyState>
  );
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
      <UnstoredNotice reason={unstored} onStore={() => list.set(agents)} />
      <FileProblems problems={problems} onDismiss={() => setProblems([])} />
      <SteadyList
        label="Agents"
        items={agents}
        rowHeight={127}
        current={newest}
        keyOf={keyOf}
        empty={empty}
      >
        {(agent) => (
          <AgentForm
            agent={agent}
            nameFault={faults[agents.indexOf(agent)]}
            suggestions={suggestions}
            onChange={(changed) => replace(agent, changed)}
            onDelete={() => remove(agents.indexOf(agent))}
          />
        )}
      </SteadyList>
      <Suggestions
        id={suggestions.capabilities}
        values={roles.flatMap((role) => role.capabilities.map(({ id }) => id))}
      />
      <Suggestions id={suggestions.tools} values={COMMON_TOOLS} />
    </section>
  );
}
