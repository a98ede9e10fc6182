import type { ReactNode } from 'react';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { Card } from '@/lib/server/registry/card';
import { Badge } from '../ui/badge';

const USES = { abstract: 'Parent only', guidance: 'Rule' };

export function RoleBadges({ card: { kind, use } }: { card: Card }): ReactNode {
  return (
    <>
      <Badge>{KINDS[kind].label}</Badge>
      {use !== 'agent' && <Badge>{USES[use]}</Badge>}
    </>
  );
}
