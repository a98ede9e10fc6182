import { Command } from 'cmdk';
import type { ReactNode } from 'react';

export interface SearchItem {
  key: string;
  label: string;
  hint?: ReactNode;
  run: () => void;
}

interface SearchListProps {
  label: string;
  query: string;
  onQuery: (query: string) => void;
  /** Already filtered, so that thousands of items are never rendered. */
  groups: [heading: string, items: SearchItem[]][];
}

export function matchesWords(text: string, query: string): boolean {
  const haystack = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

export function SearchList({ label, query, onQuery, groups }: SearchListProps): ReactNode {
  return (
    <Command
      label={label}
      shouldFilter={false}
      loop
      vimBindings={false}
      className="flex min-h-0 flex-col gap-1"
    >
      <Command.Input
        autoFocus
        placeholder={label}
        value={query}
        onValueChange={onQuery}
        className="control shrink-0"
      />
      <Command.List className="max-h-96 overflow-auto [&_[cmdk-group-heading]]:px-2 [&_[cmdk-group-heading]]:pt-2 [&_[cmdk-group-heading]]:text-xs [&_[cmdk-group-heading]]:text-muted">
        {groups
          .filter(([, items]) => items.length > 0)
          .map(([heading, items]) => (
            <Command.Group key={heading} heading={heading}>
              {items.map(({ key, label: text, hint, run }) => (
                <Command.Item
                  key={key}
                  value={`${heading} ${key}`}
                  onSelect={run}
                  className="flex h-7.5 cursor-default items-center gap-3 rounded-md px-2 aria-selected:bg-accent-soft"
                >
                  <span className="max-w-3/4 shrink-0 truncate">{text}</span>
                  <span className="ml-auto truncate text-sm text-muted">{hint}</span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
      </Command.List>
      {groups.every(([, items]) => items.length === 0) && (
        <p className="p-2 text-muted">Nothing matches.</p>
      )}
    </Command>
  );
}
