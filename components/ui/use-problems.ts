import { useMemo } from 'react';
import type { Severity } from '@/lib/core/catalogue/entry';
import type { Problem } from '@/lib/core/document/problem';
import { useWorkspace } from '@/lib/session/context';

const ORDER: readonly Severity[] = ['error', 'warning', 'info'];

/** Every problem in the workspace, the most severe first. */
export function useProblems(): Problem[] {
  const roles = useWorkspace((state) => state.roles);
  return useMemo(
    () =>
      roles
        .flatMap(({ problems }) => problems)
        .sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)),
    [roles],
  );
}
