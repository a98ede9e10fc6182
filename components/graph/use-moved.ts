import { useMemo, useState } from 'react';
import type { MovedNode } from '@/lib/backends/backend';
import type { Point } from '@/lib/drawing/geometry';
import { useSession, useWorkspace } from '@/lib/session/context';
import { arrangementsOf, forgetPositions, moveNode } from '@/lib/session/positions';

export interface Moved {
  centres: ReadonlyMap<string, Point>;
  /** `settled` is false while the card is still being dragged. */
  move: (id: string, centre: Point, settled: boolean) => void;
  reset: () => void;
}

/** The cards that the user moved in one drawing. Their places are stored if it is the whole map. */
export function useMoved(drawing: string, isWhole: boolean): Moved {
  const session = useSession();
  const stored = useWorkspace((state) => state.positions);
  const [passing, setPassing] = useState<readonly MovedNode[]>([]);
  const centres = useMemo(() => {
    const here = arrangementsOf(drawing).flatMap((wanted) =>
      [...stored, ...passing].filter(({ arrangement }) => arrangement === wanted),
    );
    return new Map(here.map(({ id, x, y }) => [id, { x, y }]));
  }, [stored, passing, drawing]);

  return {
    centres,
    move(id, { x, y }, settled) {
      const [, arrangement] = arrangementsOf(drawing);
      const moved = { arrangement, id, x: Math.round(x), y: Math.round(y) };
      const stores = settled && isWhole;
      if (stores) moveNode(session, moved);
      setPassing((all) => [...all.filter((other) => other.id !== id), ...(stores ? [] : [moved])]);
    },
    reset() {
      setPassing([]);
      forgetPositions(session, drawing);
    },
  };
}
