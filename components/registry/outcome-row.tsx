import clsx from 'clsx';
import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '@/lib/core/document/problem';
import type { Outcome } from '@/lib/api-client/registry/answers';
import { pageOf } from '@/lib/api-client/registry/releases';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { SeverityIcon } from '../ui/severity';
import { TEXT_LINK, GainsAccessBadge } from './parts';

const STATUSES = {
  new: ['New', 'text-good'],
  unchanged: ['Unchanged', 'text-muted'],
  refused: ['Refused', 'text-error'],
  skipped: ['Skipped', 'text-muted'],
} as const;

function Line({ severity, text }: { severity: Severity; text: string }): ReactNode {
  return (
    <p className="mt-1 flex gap-2 text-sm">
      <SeverityIcon severity={severity} className="mt-0.5" />
      <span className="min-w-0 wrap-anywhere">
        <Message text={text} />
      </span>
    </p>
  );
}

interface OutcomeRowProps {
  outcome: Outcome;
  published: boolean;
  /** Absent while the report is out of date. */
  onSetVersion?: () => void;
}

export function OutcomeRow({ outcome, published, onSetVersion }: OutcomeRowProps): ReactNode {
  const { name, version, status, previous, suggestedVersion, faults, widenings, notes } = outcome;
  const [word, colour] = STATUSES[status];
  const hasPage = status === 'unchanged' || (published && status === 'new');
  return (
    <li className="px-3 py-2">
      <div className="flex items-center gap-2">
        {hasPage && version !== undefined ? (
          <a
            href={pageOf({ name, version })}
            target="_blank"
            className={clsx('truncate', TEXT_LINK)}
          >
            {name}
          </a>
        ) : (
          <span className="truncate font-medium">{name}</span>
        )}
        <span className="truncate font-mono text-sm text-muted">{version}</span>
        {widenings.length > 0 && <GainsAccessBadge />}
        <span className={clsx('ml-auto shrink-0 text-sm font-medium', colour)}>
          {published && status === 'new' ? 'Published' : word}
        </span>
      </div>
      {faults.map(({ message, line }, index) => (
        <Line key={index} severity="error" text={line ? `Line ${line}: ${message}` : message} />
      ))}
      {widenings.map(({ detail }, index) => (
        <Line key={index} severity="warning" text={`Since ${previous}: ${detail}`} />
      ))}
      {notes.map((note) => (
        <Line key={note} severity="info" text={note} />
      ))}
      {suggestedVersion !== undefined && (
        <Button
          small
          icon={ArrowUp}
          disabled={!onSetVersion}
          onClick={onSetVersion}
          className="mt-1.5 ml-5.5"
        >
          Set the version to {suggestedVersion}
        </Button>
      )}
    </li>
  );
}
