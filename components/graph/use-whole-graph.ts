import { useEffect, useMemo, useState } from 'react';
import {
  buildGraph,
  type Difference,
  type GraphEdge,
  type RoleGraph,
} from '@/lib/core/review/graph/build-graph';
import { compareGraphs } from '@/lib/core/review/graph/compare-graphs';
import { withMentions } from '@/lib/core/review/graph/mention-edges';
import { useSession, useWorkspace } from '@/lib/store/context';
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

/** Of the items that are no roles, the open one and those with an edge. Hundreds of lone skills would bury the rest. */
function shownItems(
  { nodes, edges }: RoleGraph,
  mentions: readonly GraphEdge[],
  openId?: string,
): string[] {
  const ends = new Set([openId, ...[...edges, ...mentions].flatMap(({ from, to }) => [from, to])]);
  return nodes.flatMap(({ id, role }) => (role?.isRole === false && ends.has(id) ? id : []));
}

const REST_MS = 300;

/** The open role's mentions as JSON, in which the same ones are the same value and redraw nothing. */
function useMentions(): string {
  const session = useSession();
  const [mentions, setMentions] = useState('[]');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const look = async (): Promise<void> => {
      const { openId = '' } = session.state;
      const found = await session.ask((engine) => engine.mentionEdges(openId));
      if (session.state.openId === openId) setMentions(JSON.stringify(found));
    };
    const lookSoon = (wait: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => void look(), wait);
    };
    lookSoon(0);
    const unsubscribe = session.store.subscribe(({ analysed, openId }, previous) => {
      if (openId !== previous.openId) lookSoon(0);
      else if (analysed !== previous.analysed) lookSoon(REST_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [session]);
  return mentions;
}

/** The declared references, with the differences if a comparison is on; and those with the open role's mentions. */
export function useWholeGraph(): { declared: RoleGraph; whole: RoleGraph } {
  const all = useDeclaredGraph();
  const mentions = useMentions();
  const openId = useWorkspace((state) => state.openId);
  // As JSON too, so that the layout stays while the same items are shown.
  const shown = useMemo(
    () => JSON.stringify(shownItems(all, JSON.parse(mentions) as GraphEdge[], openId)),
    [all, mentions, openId],
  );
  const declared = useMemo(() => {
    const ids = new Set(JSON.parse(shown) as string[]);
    const nodes = all.nodes.filter(({ id, role }) => role?.isRole !== false || ids.has(id));
    return nodes.length === all.nodes.length ? all : { ...all, nodes };
  }, [all, shown]);
  const whole = useMemo(
    () => withMentions(declared, JSON.parse(mentions) as RoleGraph['edges']),
    [declared, mentions],
  );
  return { declared, whole };
}
