import type { ReactNode } from 'react';
import { CATEGORIES, type RoleQuery } from '@/lib/core/review/assignment/capabilities';
import { FilterInput } from '../ui/filter-input';

interface RoleSearchProps {
  query: RoleQuery;
  onChange: (query: RoleQuery) => void;
}

export function RoleSearch({ query, onChange }: RoleSearchProps): ReactNode {
  return (
    <div
      role="search"
      className="grid h-12 shrink-0 grid-cols-[1fr_auto] items-center gap-2 border-b px-3"
    >
      <FilterInput
        label="Capability"
        placeholder="Find by capability"
        value={query.capability ?? ''}
        onChange={(capability) => onChange({ ...query, capability })}
      />
      <select
        aria-label="Category"
        value={query.category ?? ''}
        onChange={({ target }) => onChange({ ...query, category: target.value })}
        className="control"
      >
        <option value="">Any category</option>
        {CATEGORIES.map((category) => (
          <option key={category}>{category}</option>
        ))}
      </select>
    </div>
  );
}
