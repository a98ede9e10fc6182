import { count, quote } from '@/lib/core/document/wording';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import { settleChanges } from '@/lib/session/comparison';
import { useSession, useWorkspace } from '@/lib/session/context';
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
  const rejectLabel = side === 'before' ? 'Revert' : 'Dismiss';
  return {
    rejectLabel,
    settle: (roles, verdict) =>
      attempt(async () => {
        const names = roles.map(({ name }) => name);
        const whom = names.length === 1 ? names.join() : count(names.length, 'item');
        const action = verdict === 'accept' ? 'Accept' : rejectLabel;
        const { step, widenings } = await settleChanges(
          session,
          roles,
          verdict,
          `${action.toLowerCase()} ${whom}`,
        );
        const news = `${action}ed ${names.length === 1 ? quote(whom) : whom}.${wideningNote(widenings)}`;
        if (step) notifyStep(session, step, news);
      }),
  };
}
