import clsx from 'clsx';
import {
  Ban,
  Check,
  CircleQuestionMark,
  Contrast,
  CornerDownRight,
  Dot,
  InfinityIcon,
  type LucideIcon,
  Hand,
  Minus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CellState } from '@/lib/core/review/permissions/types';
import { STATE_LABELS } from '@/lib/core/review/permissions/wording';

interface Look {
  icon?: LucideIcon;
  colour: string;
  /** What a role can use is tinted, so that access shows as area. */
  tint?: string;
}

export const LOOKS: Record<CellState, Look> = {
  allowed: { icon: Check, colour: 'text-good', tint: 'bg-good/12' },
  limited: { icon: Contrast, colour: 'text-good [&>path]:fill-current', tint: 'bg-good/6' },
  unrestricted: { icon: InfinityIcon, colour: 'text-warning', tint: 'bg-warning/10' },
  asks: { icon: Hand, colour: 'text-accent', tint: 'bg-accent/8' },
  absent: { icon: Minus, colour: 'text-muted' },
  denied: { icon: Ban, colour: 'text-error' },
  unlisted: { icon: Dot, colour: 'text-muted' },
  unknown: { icon: CircleQuestionMark, colour: 'text-error', tint: 'bg-error/8' },
  inapplicable: { colour: 'text-muted' },
};

export function StateIcon({ state }: { state: CellState }): ReactNode {
  const { icon: Icon, colour } = LOOKS[state];
  return Icon && <Icon className={colour} />;
}

/** As a `badge` it sits in a cell's corner, and leaves the middle to the role's own state. */
export function ViaIcon({ badge }: { badge?: boolean }): ReactNode {
  const corner = 'absolute right-0 bottom-0 size-2.75! rounded-tl-sm bg-surface stroke-3 p-px';
  return <CornerDownRight className={clsx('text-command', badge && corner)} />;
}

/** A folded corner, on a cell that a parent decides. */
export function InheritedMark({ className }: { className?: string }): ReactNode {
  return (
    <span
      className={clsx('size-1.25 bg-muted/70 [clip-path:polygon(0_0,100%_0,0_100%)]', className)}
    />
  );
}

const EXPLAINED = [
  'allowed',
  'limited',
  'unrestricted',
  'asks',
  'denied',
  'unlisted',
  'absent',
  'unknown',
] as const;

export function Legend(): ReactNode {
  return (
    <ul
      aria-label="Legend"
      className="flex shrink-0 flex-wrap gap-x-3 gap-y-0.5 border-t px-3 py-1.5 text-xs text-muted *:flex *:items-center *:gap-1"
    >
      {EXPLAINED.map((state) => (
        <li key={state}>
          <StateIcon state={state} />
          {STATE_LABELS[state]}
        </li>
      ))}
      <li>
        <ViaIcon />
        by delegating
      </li>
      <li>
        <span className="flex size-3 border border-line-strong">
          <InheritedMark />
        </span>
        from a parent or the settings
      </li>
    </ul>
  );
}
