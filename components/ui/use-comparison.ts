import { useCallback } from 'react';
import type { Comparison } from '@/lib/core/review/changes/comparer';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useAnswer, type Answer } from './use-answer';
import { useRested } from './use-rested';

/** The differences from what the workspace is compared with, kept current while it is edited. */
export function useComparison(): Answer<Comparison | undefined> {
  const session = useSession();
  const compared = useWorkspace((state) => state.compared);
  const analysed = useRested(useWorkspace((state) => state.compared && state.analysed));
  const ask = useCallback(
    async () => compared && analysed && session.ask((engine) => engine.compare()),
    [session, compared, analysed],
  );
  const answer = useAnswer(ask);
  return compared ? answer : { pending: false };
}
