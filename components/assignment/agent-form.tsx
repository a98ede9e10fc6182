import { Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Agent } from '@/lib/core/review/assignment/agents';
import { IconButton } from '../ui/button';
import { Message } from '../ui/message';
import { EntryList } from './entry-list';

interface AgentFormProps {
  agent: Agent;
  nameFault?: string;
  /** The ids of the `datalist`s. */
  suggestions: Record<'capabilities' | 'tools', string>;
  onChange: (agent: Agent) => void;
  onDelete: () => void;
}

export function AgentForm(props: AgentFormProps): ReactNode {
  const { agent, nameFault, suggestions, onChange, onDelete } = props;
  const [nameId, faultId] = [useId(), useId()];
  return (
    <div
      role="group"
      aria-label={agent.name}
      className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5 border-b p-3"
    >
      <label htmlFor={nameId} className="pt-1.5 text-sm text-muted">
        Name
      </label>
      <div className="flex min-w-0 items-center gap-1">
        <input
          id={nameId}
          spellCheck={false}
          aria-invalid={nameFault !== undefined}
          aria-describedby={nameFault && faultId}
          value={agent.name}
          onChange={({ target }) => onChange({ ...agent, name: target.value })}
          className="control font-medium"
        />
        <IconButton icon={Trash2} label={`Delete ${agent.name}`} onClick={onDelete} />
      </div>
      {nameFault && (
        <p id={faultId} className="col-start-2 text-sm text-error">
          <Message text={`${nameFault} Until then it is not matched.`} />
        </p>
      )}
      <EntryList
        label="Capabilities"
        entries={agent.capabilities}
        suggestions={suggestions.capabilities}
        onChange={(capabilities) => onChange({ ...agent, capabilities })}
      />
      <EntryList
        label="Tools"
        entries={agent.tools}
        suggestions={suggestions.tools}
        onChange={(tools) => onChange({ ...agent, tools })}
      />
    </div>
  );
}
