import clsx from 'clsx';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

interface FilterInputProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

/** Narrows a list as the user types. */
export function FilterInput({
  label,
  placeholder = 'Filter',
  value,
  onChange,
  className,
}: FilterInputProps): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <Search className="pointer-events-none absolute top-2 left-2 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="control pl-7!"
      />
    </div>
  );
}
