import clsx from 'clsx';
import { CircleCheck, CircleMinus, CircleX, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName, folderOf } from '@/lib/core/document/file-path';
import { FORMATS } from '@/lib/core/formats/formats';
import type { ImportEntry } from '@/lib/core/import/types';
import { Badge } from '../ui/badge';
import { Message } from '../ui/message';

const LOOKS = {
  imported: { Icon: CircleCheck, colour: 'text-good' },
  repaired: { Icon: Wrench, colour: 'text-warning' },
  skipped: { Icon: CircleMinus, colour: 'text-muted' },
  failed: { Icon: CircleX, colour: 'text-error' },
};

export function FilePath({ path }: { path: string }): ReactNode {
  return (
    <span title={path} className="flex min-w-0">
      <span className="truncate text-muted">{folderOf(path)}</span>
      <span className="max-w-full shrink-0 truncate font-medium">{baseName(path)}</span>
    </span>
  );
}

export function EntryRow({
  entry: { file, format, status, roles, notes },
}: {
  entry: ImportEntry;
}): ReactNode {
  const { Icon, colour } = LOOKS[status];
  return (
    <div className="flex gap-2 border-b px-3 py-1.5">
      <Icon role="img" aria-label={status} className={clsx('mt-0.75', colour)} />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <div className="mr-auto min-w-0">
            <FilePath path={file} />
          </div>
          <span className="max-w-56 shrink-0 truncate font-mono text-xs text-muted max-sm:hidden">
            {roles.join(', ')}
          </span>
          {format && (
            <Badge>{FORMATS.find(({ id }) => id === format)?.label ?? format.toUpperCase()}</Badge>
          )}
        </div>
        {notes.map((note, index) => (
          <p key={index} className="text-sm text-muted">
            <Message text={note} />
          </p>
        ))}
      </div>
    </div>
  );
}
