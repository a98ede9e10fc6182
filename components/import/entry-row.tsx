import clsx from 'clsx';
import {
  CircleCheck,
  CircleMinus,
  CircleX,
  ShieldAlert,
  TriangleAlert,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FORMATS } from '@/lib/core/clients/formats';
import type { ImportEntry } from '@/lib/core/import/types';
import { Badge } from '../ui/badge';
import { FilePath } from '../ui/file-path';
import { Message } from '../ui/message';

const LOOKS = {
  'gains access': { Icon: ShieldAlert, colour: 'text-error' },
  'name clash': { Icon: TriangleAlert, colour: 'text-warning' },
  imported: { Icon: CircleCheck, colour: 'text-good' },
  repaired: { Icon: Wrench, colour: 'text-warning' },
  skipped: { Icon: CircleMinus, colour: 'text-muted' },
  failed: { Icon: CircleX, colour: 'text-error' },
};

export type Verdict = keyof typeof LOOKS;

interface EntryRowProps {
  entry: ImportEntry;
  verdict: Verdict;
  /** The choices for its name clashes. */
  children?: ReactNode;
}

export function EntryRow({
  entry: { file, format, roles, notes },
  verdict,
  children,
}: EntryRowProps): ReactNode {
  const { Icon, colour } = LOOKS[verdict];
  return (
    <div
      className={clsx(
        'flex gap-2 border-b px-3 py-1.5',
        verdict === 'gains access' && 'bg-error-soft',
      )}
    >
      <Icon role="img" aria-label={verdict} className={clsx('mt-0.75', colour)} />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <div className="mr-auto min-w-0">
            <FilePath path={file} />
          </div>
          <span className="max-w-56 shrink-0 truncate font-mono text-xs text-muted max-sm:hidden">
            {roles.join(', ')}
          </span>
          {format && (
            <Badge>
              {FORMATS.find(({ id, client }) => format === id || format === client)?.label ??
                format.toUpperCase()}
            </Badge>
          )}
        </div>
        {verdict === 'gains access' && (
          <p className="text-sm font-medium text-error">This agent gets more than its file says.</p>
        )}
        {children}
        {notes.map((note, index) => (
          <p key={index} className="text-sm text-muted">
            <Message text={note} />
          </p>
        ))}
      </div>
    </div>
  );
}
