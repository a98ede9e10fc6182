import { useCallback } from 'react';
import type { RosterListing } from '@/lib/core/review/assemble-role';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useAnswer } from './use-answer';
import { useRested } from './use-rested';

export function useRoster(): RosterListing | undefined {
  const session = useSession();
  const analysed = useRested(useWorkspace((state) => state.analysed));
  const ask = useCallback(
    async () => analysed && session.ask((engine) => engine.roster()),
    [session, analysed],
  );
  return useAnswer(ask).result;
}
