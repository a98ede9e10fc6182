import { count, quote } from '@/lib/core/document/wording';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import { settleChanges } from '@/lib/store/comparison';
import { useSession, useWorkspace } from '@/lib/store/context';
import { attempt, notifyStep } from '../ui/toasts';
import { wideningNote } from '../ui/widening-note';

export interface Verdicts {
  rejectLabel: string;
  settle: (roles: readonly RoleDifference[], verdict: 'accept' | 'reject') => void;
}

/** Undefined in a read-only view. */
export function useVerdicts(): Verdicts | undefined {
  const session = useSession();
  const side = useWorkspace((state) => (state.readOnly ? undefined : state.compared?.side));
  if (!side) return undefined;
  return {
    rejectLabel: side === 'before' ? 'Revert' : 'Dismiss',
    settle: (roles, verdict) =>
      attempt(async () => {
        const { step, widenings } = await settleChanges(session, roles, verdict);
        const names = roles.map(({ name }) => name);
        if (!step) return;
        const whom = names.length === 1 ? quote(names.join()) : count(names.length, 'role');
        const done = verdict === 'accept' ? 'Accepted' : 'Reverted';
        notifyStep(session, step, `${done} ${whom}.${wideningNote(widenings)}`);
      }),
  };
}
