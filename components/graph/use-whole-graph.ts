import { useEffect, useMemo, useState } from 'react';
import { buildGraph, type Difference, type RoleGraph } from '@/lib/core/review/graph/build-graph';
import { compareGraphs } from '@/lib/core/review/graph/compare-graphs';
import { withMentions } from '@/lib/core/review/graph/prose-mentions';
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

const REST_MS = 300;

/** The open role's mentions as JSON, in which the same ones are the same value and redraw nothing. */
function useMentions(): string {
  const session = useSession();
  const [mentions, setMentions] = useState('[]');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const look = async (): Promise<void> => {
      const { openId = '' } = session.state;
      const found = await session.ask((engine) => engine.proseMentions(openId));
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

/** The declared ties, with the differences if a comparison is on; and those with the open role's mentions. */
export function useWholeGraph(): { declared: RoleGraph; whole: RoleGraph } {
  const declared = useDeclaredGraph();
  const mentions = useMentions();
  const whole = useMemo(
    () => withMentions(declared, JSON.parse(mentions) as RoleGraph['edges']),
    [declared, mentions],
  );
  return { declared, whole };
}
