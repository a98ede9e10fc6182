import { useState, type ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useWorkspace } from '@/lib/session/context';
import { ClientLabel } from './badge';
import { Button } from './button';
import { FilterInput } from './filter-input';
import { matchesWords } from './search-list';
import { VirtualList } from './virtual-list';

interface RoleChecklistProps {
  chosen: readonly string[];
  accepts?: (role: RoleSummary) => boolean;
  /** Also skills, commands, settings, hooks and servers. */
  withItems?: boolean;
  onChange: (ids: string[]) => void;
}

export function RoleChecklist({
  chosen,
  accepts = () => true,
  withItems,
  onChange,
}: RoleChecklistProps): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const [filter, setFilter] = useState('');
  // Those chosen at the start come first, and rows then stay put as boxes are ticked.
  const [first] = useState(() => new Set(chosen));
  const isOffered = ({ isRole, item }: RoleSummary): boolean =>
    isRole || (withItems === true && item !== 'file' && item !== 'plugin');
  const shown = roles
    .filter(
      (role) =>
        isOffered(role) && !role.generated && accepts(role) && matchesWords(role.name, filter),
    )
    .sort((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  const toggle = (id: string, on: boolean): void =>
    onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id));

  return (
    <>
      <div className="m-1.5 flex items-center gap-1">
        <FilterInput label="Filter roles" value={filter} onChange={setFilter} className="flex-1" />
        <Button small variant="link" disabled={chosen.length === 0} onClick={() => onChange([])}>
          Clear
        </Button>
      </div>
      {shown.length === 0 && <p className="px-2.5 py-1 text-sm text-muted">No role matches.</p>}
      <VirtualList label="Roles to choose" items={shown} rowHeight={28} keyOf={({ id }) => id}>
        {({ id, name, client, isRole, item }) => (
          <label className="flex h-7 items-center gap-2 px-2.5 hover:bg-hover">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={(event) => toggle(id, event.target.checked)}
            />
            <span className="mr-auto truncate">{name}</span>
            {!isRole && <span className="text-sm text-muted">{item}</span>}
            <ClientLabel client={client} />
          </label>
        )}
      </VirtualList>
    </>
  );
}
