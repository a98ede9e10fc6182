import type { ReactNode } from 'react';
import { clientById, DECIDING_CLIENTS } from '@/lib/core/clients/formats';
import type { MatrixQuery } from '@/lib/core/review/permissions/types';
import { FilterInput } from '../ui/filter-input';

interface ClientSelectProps {
  label: string;
  /** What it says while no client is chosen, and before a client's name. */
  none: string;
  lead: string;
  clients: readonly string[];
  value?: string;
  onChange: (client: string | undefined) => void;
}

export function ClientSelect({
  label,
  none,
  lead,
  clients,
  value = '',
  onChange,
}: ClientSelectProps): ReactNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value || undefined)}
      className="control w-auto max-w-48 min-w-0 flex-auto truncate"
    >
      <option value="">{none}</option>
      {clients.map((client) => (
        <option key={client} value={client}>
          {lead} {clientById(client)?.label}
        </option>
      ))}
    </select>
  );
}

interface CallBarProps {
  typed: string;
  onTyped: (text: string) => void;
  clients: readonly string[];
  query: MatrixQuery;
  onQuery: (query: MatrixQuery) => void;
}

/** Asks about one call, in one client or in each agent's own. */
export function CallBar({ typed, onTyped, clients, query, onQuery }: CallBarProps): ReactNode {
  const onClient = (client: string | undefined): void =>
    onQuery({ ...query, client, versus: query.versus === client ? undefined : query.versus });
  return (
    <div className="flex max-w-200 shrink-0 gap-1.5 px-3 pt-2">
      <FilterInput
        label="Ask about a command or a path"
        placeholder="Try a command or a path"
        value={typed}
        onChange={onTyped}
        className="min-w-0 flex-1"
      />
      <div className="flex max-w-2/5">
        <ClientSelect
          label="Client"
          none={clients.length > 0 ? 'Own client' : 'No client'}
          lead="In"
          clients={clients.length > 0 ? clients : DECIDING_CLIENTS}
          value={query.client}
          onChange={onClient}
        />
      </div>
    </div>
  );
}
