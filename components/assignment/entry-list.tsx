import { X } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { splitList } from '@/lib/core/document/split-list';
import { MOST_ROWS } from '../ui/overflow-note';

interface EntryListProps {
  label: string;
  entries: readonly string[];
  /** The id of a `datalist`. */
  suggestions: string;
  onChange: (entries: string[]) => void;
}

/** Short texts as chips. Enter or leaving the field adds what is typed, split at commas. */
export function EntryList({ label, entries, suggestions, onChange }: EntryListProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const add = (): void => {
    if (typed.trim()) onChange([...new Set([...entries, ...splitList(typed)])]);
    setTyped('');
  };
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (key === 'Enter' && !nativeEvent.isComposing) add();
  };

  return (
    <>
      <label htmlFor={id} className="pt-1.5 text-sm text-muted">
        {label}
      </label>
      <div className="flex min-h-7.5 min-w-0 flex-wrap items-center gap-0.5 rounded-md border border-line-strong p-0.5 -outline-offset-2 outline-accent has-[input:focus]:outline-2">
        {entries.slice(0, MOST_ROWS).map((entry) => (
          <button
            key={entry}
            type="button"
            aria-label={`Remove ${entry}`}
            title={entry}
            onClick={() => onChange(entries.filter((other) => other !== entry))}
            className="group flex h-6 max-w-full items-center gap-1 rounded-sm bg-hover pr-1 pl-1.5 font-mono text-xs"
          >
            <span className="truncate">{entry}</span>
            <X className="size-3! text-muted group-hover:text-error" />
          </button>
        ))}
        {entries.length > MOST_ROWS && (
          <span className="px-1 text-xs text-muted">{entries.length - MOST_ROWS} more</span>
        )}
        <input
          id={id}
          list={suggestions}
          placeholder="Add…"
          spellCheck={false}
          autoCapitalize="none"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
          onBlur={add}
          className="h-6 w-16 flex-auto px-1.5 text-sm outline-none"
        />
      </div>
    </>
  );
}
