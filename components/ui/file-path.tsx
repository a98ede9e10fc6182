import type { ReactNode } from 'react';

/** A path, or a name with a plugin before it. Where there is no room, its start gives way. */
export function FilePath({ path }: { path: string }): ReactNode {
  const start = Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1;
  return (
    <span title={path} className="flex min-w-0">
      <span className="truncate text-muted">{path.slice(0, start)}</span>
      <span className="max-w-full shrink-0 truncate">{path.slice(start)}</span>
    </span>
  );
}
