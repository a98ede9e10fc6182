import clsx from 'clsx';
import { CircleCheck } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { RoleAssignment } from '@/lib/core/review/assignment/assignment';
import type { Candidate } from '@/lib/core/review/assignment/rank';
import { gapsOf } from '@/lib/core/review/assignment/wording';
import { Button } from '../ui/button';

/** Few enough to leave the tools and the context in reach. */
const SHOWN_AT_FIRST = 3;

function Gaps({ candidate }: { candidate: Candidate }): ReactNode {
  const gaps = gapsOf(candidate);
  if (gaps.length === 0) return <p className="text-sm text-muted">Fits exactly.</p>;
  return (
    <dl className="grid grid-cols-[6.75rem_1fr] items-baseline gap-x-2 text-sm">
      {gaps.map(({ label, names }) => (
        <Fragment key={label}>
          <dt className={names === candidate.lacks.capabilities ? 'text-warning' : 'text-muted'}>
            {label}
          </dt>
          <dd className="flex flex-wrap gap-x-3 font-mono text-xs/4.5">
            {names.map((name, index) => (
              <span key={index}>{name}</span>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Ranking({ role }: { role: RoleAssignment }): ReactNode {
  const { candidates, agent, outranked } = role;
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? candidates : candidates.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ol className="flex flex-col gap-1.5">
        {shown.map((candidate, index) => (
          <li key={candidate.agent} className="flex gap-2">
            <span className="w-4 shrink-0 text-sm/5 text-muted tabular-nums">{index + 1}</span>
            <div className="min-w-0 flex-1">
              <p className="flex items-center gap-2">
                <span className={clsx('font-medium', !candidate.qualified && 'text-muted')}>
                  {candidate.agent}
                </span>
                {candidate.agent === agent && (
                  <span className="flex shrink-0 items-center gap-1 text-xs font-medium text-good">
                    <CircleCheck /> assigned
                  </span>
                )}
              </p>
              <Gaps candidate={candidate} />
            </div>
          </li>
        ))}
      </ol>
      {candidates.length > SHOWN_AT_FIRST && (
        <Button small variant="link" onClick={() => setExpanded(!expanded)} className="mt-1 ml-4.5">
          {expanded ? 'Show fewer' : `Show ${candidates.length - SHOWN_AT_FIRST} more`}
        </Button>
      )}
      {expanded && outranked > 0 && (
        <p className="mt-1.5 text-sm text-muted">And {count(outranked, 'more agent')}.</p>
      )}
    </>
  );
}
