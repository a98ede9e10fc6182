import { useEffect, useMemo, useState } from 'react';
import {
  buildGraph,
  type Difference,
  type GraphEdge,
  type RoleGraph,
} from '@/lib/core/review/graph/build-graph';
import { compareGraphs } from '@/lib/core/review/graph/compare-graphs';
import { withMentions } from '@/lib/core/review/graph/mention-edges';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useComparison } from '../ui/use-comparison';
import { useShapingRoles } from './use-shaping-roles';

function useDeclaredGraph(): RoleGraph {
  const roles = useShapingRoles();
  const otherIsAfter = useWorkspace((state) => state.compared?.side === 'after');
  const comparison = useComparison().result;
  const other = useMemo(() => comparison && buildGraph(comparison.otherRoles), [comparison]);
  return useMemo(() => {
    const own = buildGraph(roles);
    if (!comparison || !other) return own;
    const changed = comparison.roles
      .filter(({ status }) => status === 'changed')
      .map(({ beforeId = '', afterId = '', widened }): [string, Difference] => [
        otherIsAfter ? beforeId : afterId,
        widened ? 'widened' : 'changed',
      ]);
    return compareGraphs({
      own,
      other,
      otherIsAfter,
      ownIds: comparison.ownIds,
      changed: new Map(changed),
    });
  }, [roles, comparison, other, otherIsAfter]);
}

const REST_MS = 300;

/** Mentions as JSON, in which the same ones are the same value and redraw nothing. */
function useMentions(id: string | undefined): string | undefined {
  const session = useSession();
  const [mentions, setMentions] = useState<string>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isCurrent = true;
    const look = async (): Promise<void> => {
      const found = await session.ask((engine) => engine.mentionEdges(id));
      if (isCurrent) setMentions(JSON.stringify(found));
    };
    const lookSoon = (wait: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => void look(), wait);
    };
    lookSoon(0);
    const unsubscribe = session.store.subscribe(({ analysed }, previous) => {
      if (analysed !== previous.analysed) lookSoon(REST_MS);
    });
    return () => {
      isCurrent = false;
      unsubscribe();
      clearTimeout(timer);
    };
  }, [session, id]);
  return mentions;
}

/**
 * Every item and reference, with the differences if a comparison is on. Finding mentions reads all
 * the text, so they can be limited to those of one item.
 */
export function useGraph(mentionsOf?: string): { graph: RoleGraph; hasMentions: boolean } {
  const declared = useDeclaredGraph();
  const mentions = useMentions(mentionsOf);
  const graph = useMemo(
    () => withMentions(declared, JSON.parse(mentions ?? '[]') as GraphEdge[]),
    [declared, mentions],
  );
  return { graph, hasMentions: mentions !== undefined };
}
