import type { ReactNode } from 'react';

const LONGEST_WHOLE = 18;

/** Agents of one family differ at the end of their names, so a long one gives way in the middle. */
export function LongName({ name }: { name: string }): ReactNode {
  const end =
    name.length > LONGEST_WHOLE
      ? /[-_ :][^-_ :]{1,11}([-_ ](agent|pro))?$/.exec(name)?.[0]
      : undefined;
  if (end === undefined) return <span className="block truncate">{name}</span>;
  return (
    <span className="flex min-w-0">
      <span className="min-w-6 truncate">{name.slice(0, -end.length)}</span>
      <span className="max-w-3/4 shrink-0 truncate whitespace-pre">{end}</span>
    </span>
  );
}
