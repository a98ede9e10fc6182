import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { LONGEST_QUERY, type Query } from '@/lib/server/registry/search';
import { Button } from '../ui/button';

const FIELDS = [
  ['q', 'Name or description', 'reviewer'],
  ['label', 'Label', 'team=shop'],
  ['capability', 'Capability', 'planning'],
  ['tool', 'Can use the tool', 'Bash'],
] as const;

export function SearchForm({ query }: { query: Query }): ReactNode {
  return (
    <form
      role="search"
      action="/registry"
      className="grid grid-cols-2 items-end gap-2 md:grid-cols-[2fr_1fr_1fr_1fr_auto]"
    >
      {FIELDS.map(([name, label, example]) => (
        <label key={name} className="flex min-w-0 flex-col gap-1">
          <span className="text-sm font-medium">{label}</span>
          <input
            type="search"
            name={name}
            defaultValue={query[name]}
            placeholder={`e.g. ${example}`}
            maxLength={LONGEST_QUERY}
            list={name === 'tool' ? 'common-tools' : undefined}
            className="control"
          />
        </label>
      ))}
      <datalist id="common-tools">
        {COMMON_TOOLS.map((tool) => (
          <option key={tool} value={tool} />
        ))}
      </datalist>
      <Button type="submit" variant="primary" icon={Search} className="max-md:col-span-2">
        Search
      </Button>
    </form>
  );
}
