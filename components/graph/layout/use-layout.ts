import { wrap, type Remote } from 'comlink';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { RoleGraph } from '@/lib/core/review/graph/build-graph';
import type { Grouping } from '@/lib/core/review/graph/grouping';
import { useSession } from '@/lib/store/context';
import { useAnswer, type Answer } from '../../ui/use-answer';
import type { Direction, Layout } from './geometry';
import type { layOut, LayoutInput } from './layout';
import { layoutInput } from './layout-input';

/** Longer than the pauses within a word, so that half a name never moves the graph. */
const TYPING_REST_MS = 1200;

let remote: Remote<typeof layOut> | undefined;

function layoutWorker(): Remote<typeof layOut> {
  remote ??= wrap<typeof layOut>(
    new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' }),
  );
  return remote;
}

/** The shape as it was before the user began to type, until they rest. */
function useUntypedShape(shape: string): string {
  const session = useSession();
  const [held, setHeld] = useState(shape);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const release = (): void => {
      const step = session.state.history.past.at(-1);
      const wait = step?.group === undefined ? 0 : step.time + TYPING_REST_MS - Date.now();
      if (wait > 0) timer = setTimeout(release, wait);
      else setHeld(shape);
    };
    timer = setTimeout(release);
    return () => clearTimeout(timer);
  }, [session, shape]);
  return held;
}

/** Runs in a worker, and only when nodes, edges or groups come or go. */
export function useLayout(
  graph: RoleGraph,
  direction: Direction,
  grouping: Grouping,
): Answer<Layout> {
  const current = useMemo(
    () => JSON.stringify(layoutInput(graph, direction, grouping)),
    [graph, direction, grouping],
  );
  const shape = useUntypedShape(current);
  return useAnswer(useCallback(() => layoutWorker()(JSON.parse(shape) as LayoutInput), [shape]));
}
