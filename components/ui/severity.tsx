import clsx from 'clsx';
import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '@/lib/core/document/problem';
import { count } from '@/lib/core/document/wording';

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };

export const SEVERITY_COLOURS: Record<Severity, string> = {
  error: 'text-error',
  warning: 'text-warning',
  info: 'text-muted',
};

export function SeverityIcon({
  severity,
  className,
}: {
  severity: Severity;
  className?: string;
}): ReactNode {
  const Icon = ICONS[severity];
  return (
    <Icon
      role="img"
      aria-label={severity}
      className={clsx(SEVERITY_COLOURS[severity], className)}
    />
  );
}

export function SeverityCount({
  severity,
  amount,
}: {
  severity: Severity;
  amount: number;
}): ReactNode {
  if (amount === 0) return null;
  const Icon = ICONS[severity];
  return (
    <span
      role="img"
      aria-label={count(amount, severity)}
      className={clsx(
        'inline-flex shrink-0 items-center gap-0.5 text-xs font-medium',
        SEVERITY_COLOURS[severity],
      )}
    >
      <Icon />
      {amount}
    </span>
  );
}

export function ProblemCounts({
  problems,
}: {
  problems: readonly { severity: Severity }[];
}): ReactNode {
  return (['error', 'warning'] as const).map((severity) => (
    <SeverityCount
      key={severity}
      severity={severity}
      amount={problems.filter((problem) => problem.severity === severity).length}
    />
  ));
}
