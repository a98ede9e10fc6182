import { ArrowDown, ArrowUp, AtSign } from 'lucide-react';
import type { Impact } from '@/lib/core/review/graph/walks';

/** How a role stands to the open one. */
export type Standing = keyof Impact;

export const STANDINGS = {
  dependsOn: {
    label: 'Depends on',
    icon: ArrowUp,
    border: 'border-requires ring-1 ring-requires/40',
    background: 'bg-requires',
  },
  reaches: {
    label: 'Affects',
    icon: ArrowDown,
    border: 'border-collaborates ring-1 ring-collaborates/40',
    background: 'bg-collaborates',
  },
  mentions: {
    label: 'Mentions',
    icon: AtSign,
    border: 'border-muted ring-1 ring-muted/30',
    background: 'bg-muted',
  },
};

export function standingOf(
  impact: Impact,
  part: 'nodes' | 'edges',
  id: string,
): Standing | undefined {
  return (['reaches', 'dependsOn', 'mentions'] as const).find((standing) =>
    impact[standing][part].has(id),
  );
}
