import { useEffect, useState } from 'react';
import { errorMessage } from '@/lib/core/document/wording';

export interface Answer<Result> {
  /** The latest result, which is an earlier question's while `pending`. */
  result?: Result;
  error?: string;
  pending: boolean;
}

/** Runs `ask` whenever it changes, and drops answers that arrive too late. Memoise `ask`. */
export function useAnswer<Result>(ask: () => Promise<Result>): Answer<Result> {
  const [settled, setSettled] = useState<{ ask: unknown; result?: Result; error?: string }>();
  useEffect(() => {
    let current = true;
    ask().then(
      (result) => current && setSettled({ ask, result }),
      (error: unknown) => current && setSettled({ ask, error: errorMessage(error) }),
    );
    return () => {
      current = false;
    };
  }, [ask]);
  return { result: settled?.result, error: settled?.error, pending: settled?.ask !== ask };
}
