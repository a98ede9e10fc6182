import { useCallback } from 'react';
import type { References } from '@/lib/core/review/references';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useAnswer } from './use-answer';
import { useRested } from './use-rested';

/** What an item names and what names it, line by line, kept current while the text changes. */
export function useReferences(id: string | undefined): References | undefined {
  const session = useSession();
  const analysed = useRested(useWorkspace((state) => state.analysed));
  const ask = useCallback(async () => {
    if (!analysed || id === undefined) return undefined;
    return { id, references: await session.ask((engine) => engine.references(id)) };
  }, [session, id, analysed]);
  const { result } = useAnswer(ask);
  return result?.id === id ? result?.references : undefined;
}
