import { useState, type ReactNode } from 'react';
import type { KindId } from '@/lib/core/kinds/kind';
import { useWorkspace } from '@/lib/store/context';
import { VirtualList } from './virtual-list';

interface RoleChecklistProps {
  chosen: readonly string[];
  /** Lists only roles of this kind. */
  only?: KindId;
  onChange: (ids: string[]) => void;
}

export function RoleChecklist({ chosen, only, onChange }: RoleChecklistProps): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const [filter, setFilter] = useState('');
  // Those chosen at the start come first, and rows then stay put as boxes are ticked.
  const [first] = useState(() => new Set(chosen));
  const shown = roles
    .filter(({ kind, name }) => kind === (only ?? kind) && name.includes(filter.toLowerCase()))
    .sort((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  const toggle = (id: string, on: boolean): void =>
    onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id));

  return (
    <>
      <input
        type="search"
        aria-label="Filter roles"
        placeholder="Filter"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
        className="control m-1.5 w-auto!"
      />
      <VirtualList label="Roles to choose" items={shown} rowHeight={28} keyOf={({ id }) => id}>
        {({ id, name }) => (
          <label className="flex h-7 items-center gap-2 px-2.5 hover:bg-hover">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={(event) => toggle(id, event.target.checked)}
              className="size-3.5 shrink-0 accent-accent"
            />
            <span className="truncate">{name}</span>
          </label>
        )}
      </VirtualList>
    </>
  );
}
