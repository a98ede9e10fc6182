import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Conflict, FileWrite } from '@/lib/core/export/plan-writes';
import { Badge } from './badge';
import { FilePath } from './file-path';
import { FileText } from './file-text';
import { SeverityIcon } from './severity';
import { TextDiff } from './text-diff';
import { VirtualList } from './virtual-list';

/** `TextDiff` gives up on more changed lines than this. */
const MOST_DIFF_LINES = 2000;

function actionLabel({ before, after }: FileWrite): string {
  if (before === undefined) return 'New';
  return after === undefined ? 'Removed' : 'Changed';
}

function WriteDiff({ write: { path, before, after = '' } }: { write: FileWrite }): ReactNode {
  if (before === undefined && after.split('\n').length > MOST_DIFF_LINES)
    return <FileText file={{ path, text: after }} withheld="Write the files first" />;
  return (
    <section aria-label={path} className="flex min-h-0 min-w-0 flex-1 flex-col">
      <p className="h-8 shrink-0 truncate border-b px-3 font-mono text-xs leading-8 font-medium">
        {path}
      </p>
      <TextDiff before={before ?? ''} after={after} className="min-h-0 flex-1" />
    </section>
  );
}

interface WriteListProps {
  writes: readonly FileWrite[];
  clashes?: readonly Conflict[];
}

/** The files that are to change, and the differences of the chosen one. */
export function WriteList({ writes, clashes = [] }: WriteListProps): ReactNode {
  const [chosen, setChosen] = useState(clashes[0]?.path);
  const shown = writes.find(({ path }) => path === chosen) ?? writes[0];
  const clashing = new Set(clashes.map(({ path }) => path));
  return (
    <div className="flex h-104 min-h-64 min-w-0 overflow-hidden rounded-lg border max-md:flex-col">
      <div className="flex shrink-0 flex-col py-1 max-md:h-28 max-md:border-b md:w-88 md:border-r">
        <VirtualList label="Changed files" items={writes} rowHeight={28} keyOf={({ path }) => path}>
          {(write) => (
            <button
              type="button"
              title={write.path}
              aria-current={write === shown}
              onClick={() => setChosen(write.path)}
              className={clsx(
                'flex h-7 w-full items-center gap-1.5 px-2 text-left text-sm',
                write === shown ? 'bg-accent-soft' : 'hover:bg-hover',
              )}
            >
              <span className="mr-auto min-w-0">
                <FilePath path={write.path} />
              </span>
              {clashing.has(write.path) && <SeverityIcon severity="warning" />}
              <Badge>{actionLabel(write)}</Badge>
            </button>
          )}
        </VirtualList>
      </div>
      {shown && <WriteDiff key={shown.path} write={shown} />}
    </div>
  );
}
