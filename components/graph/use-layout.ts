import { useCallback, useMemo, useState } from 'react';
import { elkWorker } from '../ui/elk-worker';
import { useAnswer, type Answer } from '../ui/use-answer';
import type { Contents } from '@/lib/drawing/contents';
import type { Container, Layout } from '@/lib/drawing/layout/blocks';
import { layOut } from '@/lib/drawing/layout/layout';

export interface LaidOut<Drawing> {
  drawing: Drawing;
  layout: Layout;
}

/**
 * Lays a drawing out in a worker, and again only when cards, edges or groups come or go. Until a new
 * layout is ready, the answer is the earlier drawing with its own.
 */
export function useLayout<Drawing extends { contents: Contents }>(
  drawing: Drawing | undefined,
): Answer<LaidOut<Drawing>> {
  const shape = useMemo(() => drawing && JSON.stringify(drawing.contents.blocks), [drawing]);
  const {
    result: layout,
    error,
    pending,
  } = useAnswer(
    useCallback(
      async () =>
        shape === undefined ? undefined : layOut(elkWorker(), JSON.parse(shape) as Container),
      [shape],
    ),
  );
  const [result, setResult] = useState<LaidOut<Drawing>>();
  if (drawing && layout && !pending && (result?.drawing !== drawing || result.layout !== layout))
    setResult({ drawing, layout });
  return { result, error, pending };
}
