import { useMemo, useState } from 'react';
import type { RoleGraph } from '@/lib/core/review/graph/build-graph';
import { largestFamily } from '@/lib/core/review/graph/walks';
import { useWorkspace } from '@/lib/store/context';
import type { Lens } from './lens';

export const ALL: Lens = { kind: 'all' };
const CHANGES: Lens = { kind: 'changes' };
const NEIGHBOURS: Lens = { kind: 'focus', depth: 1 };

/** In a workspace larger than this, a comparison starts with the changed roles alone. */
const MOST_ROLES_AS_CONTEXT = 30;
/** In a larger family, edges cover the nodes. */
const LARGEST_READABLE_FAMILY = 300;

interface LensChoice {
  lens: Lens;
  setLens: (lens: Lens) => void;
  /** The size of the family, if that is why only neighbours are shown. */
  tangled?: number;
}

/** The user's choice, or until they make one, the view that is most use for this graph. */
export function useLens(graph: RoleGraph): LensChoice {
  const [chosen, setLens] = useState<Lens>();
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const isLarge = useWorkspace((state) => state.roles.length > MOST_ROLES_AS_CONTEXT);
  const family = useMemo(() => largestFamily(graph), [graph]);

  if (chosen && (comparing || chosen.kind !== 'changes')) return { lens: chosen, setLens };
  if (comparing && isLarge) return { lens: CHANGES, setLens };
  if (family > LARGEST_READABLE_FAMILY) return { lens: NEIGHBOURS, setLens, tangled: family };
  return { lens: ALL, setLens };
}
