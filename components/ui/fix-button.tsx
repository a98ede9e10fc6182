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
  if (!problem.fix || readOnly) return null;
  return (
    <Button
      small
      variant="link"
      icon={Wrench}
      className="max-w-full"
      onClick={() => attempt(() => applyFix(session, problem))}
    >
      <span className="truncate">{problem.fix.title}</span>
      {givesAccess(problem.fix) && (
        <span className="shrink-0 text-xs text-warning">gives access</span>
      )}
    </Button>
  );
}
