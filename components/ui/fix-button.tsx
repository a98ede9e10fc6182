import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { givesAccess, type Problem } from '@/lib/core/document/problem';
import { useSession, useWorkspace } from '@/lib/session/context';
import { applyFix } from '@/lib/session/role-actions';
import { Button } from './button';
import { attempt } from './toasts';

export function FixButton({ problem }: { problem: Problem }): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  if (readOnly) return null;
  return [problem.fix ?? [], problem.choices ?? []].flat().map((fix) => (
    <Button
      key={fix.title}
      small
      variant="link"
      icon={Wrench}
      className="max-w-full"
      onClick={() => attempt(() => applyFix(session, problem, fix))}
    >
      <span className="truncate">{fix.title}</span>
      {givesAccess(fix) && <span className="shrink-0 text-xs text-warning">gives access</span>}
    </Button>
  ));
}
