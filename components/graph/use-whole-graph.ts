import { useCallback, useMemo } from 'react';
import { buildGraph, type Difference, type RoleGraph } from '@/lib/core/review/graph/build-graph';
import { compareGraphs } from '@/lib/core/review/graph/compare-graphs';
import { withMentions } from '@/lib/core/review/graph/prose-mentions';
import { useSession, useWorkspace } from '@/lib/store/context';
import { useAnswer } from '../ui/use-answer';
import { useComparison } from '../ui/use-comparison';
import { useRested } from '../ui/use-rested';

function useDeclaredGraph(): RoleGraph {
  const roles = useWorkspace((state) => state.roles);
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

/** The declared ties, with the differences if a comparison is on; and those with the open role's mentions. */
export function useWholeGraph(): { declared: RoleGraph; whole: RoleGraph } {
  const session = useSession();
  const declared = useDeclaredGraph();
  const openId = useWorkspace((state) => state.openId);
  const analysed = useRested(useWorkspace((state) => state.analysed));
  const ask = useCallback(async () => {
    if (openId === undefined || !analysed) return undefined;
    return JSON.stringify(await session.ask((engine) => engine.proseMentions(openId)));
  }, [session, openId, analysed]);
  // As text, the same mentions are the same value, and a pause in typing redraws nothing.
  const mentions = useAnswer(ask).result ?? '[]';
  const whole = useMemo(
    () => withMentions(declared, JSON.parse(mentions) as RoleGraph['edges']),
    [declared, mentions],
  );
  return { declared, whole };
}
