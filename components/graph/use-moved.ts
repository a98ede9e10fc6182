import { useMemo, useState } from 'react';
import type { MovedNode } from '@/lib/storage/database';
import { useSession, useWorkspace } from '@/lib/store/context';
import { forgetPositions, moveNode } from '@/lib/store/positions';
import type { Point } from './layout/geometry';

export interface Moved {
  centres: ReadonlyMap<string, Point>;
  /** `settled` is false while the node is still being dragged. */
  move: (id: string, centre: Point, settled: boolean) => void;
  reset: () => void;
}

/** The nodes that the user moved. Their places are stored if `lasting`, and otherwise kept for now. */
export function useMoved(arrangement: string, lasting: boolean): Moved {
  const session = useSession();
  const stored = useWorkspace((state) => state.positions);
  const [passing, setPassing] = useState<readonly MovedNode[]>([]);
  const centres = useMemo(() => {
    const here = [...stored, ...passing].filter((moved) => moved.arrangement === arrangement);
    return new Map(here.map(({ id, x, y }) => [id, { x, y }]));
  }, [stored, passing, arrangement]);

  return {
    centres,
    move(id, { x, y }, settled) {
      const moved = { arrangement, id, x: Math.round(x), y: Math.round(y) };
      const stores = settled && lasting;
      if (stores) moveNode(session, moved);
      setPassing((all) => [...all.filter((other) => other.id !== id), ...(stores ? [] : [moved])]);
    },
    reset() {
      setPassing([]);
      forgetPositions(session, arrangement);
    },
  };
}
