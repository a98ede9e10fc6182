import type { ReactNode } from 'react';
import { count, digitsOf } from '@/lib/core/document/wording';

interface FileProgressProps {
  verb: string;
  done: number;
  /** Absent while the files are still being looked for. */
  total?: number;
}

export function FileProgress({ verb, done, total }: FileProgressProps): ReactNode {
  return (
    <label className="flex flex-col gap-1 text-sm text-muted">
      {total === undefined
        ? 'Looking for files…'
        : `${verb} ${digitsOf(done)} of ${count(total, 'file')}`}
      <progress
        value={total === undefined ? undefined : done}
        max={total}
        className="h-1.5 w-full"
      />
    </label>
  );
}
