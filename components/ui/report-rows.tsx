import clsx from 'clsx';
import { Check, CircleSlash, EqualApproximately, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReportRow } from '@/lib/core/export/report';
import { STATUSES, type Status } from '@/lib/core/formats/exporting/output';
import { fieldInWords } from './field-words';
import { Message } from './message';

const LOOKS = {
  kept: { Icon: Check, colour: 'text-good' },
  approximated: { Icon: EqualApproximately, colour: 'text-warning' },
  dropped: { Icon: CircleSlash, colour: 'text-muted' },
  widened: { Icon: ShieldAlert, colour: 'text-error' },
};

export const STATUS_WORDS: Record<Status, string> = {
  kept: 'kept',
  approximated: 'changed',
  dropped: 'left out',
  widened: 'gains access',
};

export function StatusMark({
  status,
  quiet,
  children,
}: {
  status: Status;
  /** Without its colour, for a status that does not occur. */
  quiet?: boolean;
  children: ReactNode;
}): ReactNode {
  const { Icon, colour } = LOOKS[status];
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 text-sm font-medium',
        quiet ? 'text-muted' : colour,
      )}
    >
      <Icon />
      {children}
    </span>
  );
}

/** Fields with what became of them, the gravest first. */
export function ReportRows({ rows }: { rows: readonly ReportRow[] }): ReactNode {
  const ranked = rows.toSorted((a, b) => STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status));
  return (
    <ul aria-label="Fields">
      {ranked.map(({ field, status, detail }) => (
        <li
          key={field}
          className={clsx('border-b px-3 py-1.5 text-sm', status === 'widened' && 'bg-error-soft')}
        >
          <div className="flex items-center justify-between gap-2">
            <span className="truncate font-mono">{fieldInWords(field)}</span>
            <StatusMark status={status}>{STATUS_WORDS[status]}</StatusMark>
          </div>
          <p className="text-muted">
            <Message text={detail} />
          </p>
        </li>
      ))}
    </ul>
  );
}
