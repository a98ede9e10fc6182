import { Library } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { folderOf } from '@/lib/core/document/file-path';
import type { Problem } from '@/lib/core/document/problem';
import { formatPath } from '@/lib/core/document/value';
import { joinWords, quote } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import type { FoundParent } from '@/lib/api-client/registry/answers';
import { releaseText } from '@/lib/api-client/registry/releases';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useHasServer } from '@/lib/session/host';
import { addFromRegistry, findParents } from '@/lib/session/registry-actions';
import { Button } from '../ui/button';
import { attempt, notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';

/** The name that each `extends/missing-parent` problem is about. */
function missingParents(roles: readonly RoleSummary[]): Map<Problem, string> {
  const missing = new Map<Problem, string>();
  for (const { links, problems } of roles) {
    for (const { type, fault, path, target } of links) {
      if (type !== 'extends' || fault !== 'missing') continue;
      const problem = problems.find(
        ({ rule, field }) => rule === 'extends/missing-parent' && field === formatPath(path),
      );
      if (problem) missing.set(problem, target);
    }
  }
  return missing;
}

/** Counts returns to the tab, since the user may have signed in or published elsewhere. */
function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const note = (): void => setReturns((earlier) => earlier + 1);
    addEventListener('focus', note);
    return () => removeEventListener('focus', note);
  }, []);
  return returns;
}

/** Finds the version in the registry that would fix a problem. It asks only while a parent is missing. */
export function useRegistryParents(): (problem: Problem) => FoundParent | undefined {
  const roles = useWorkspace((state) => state.roles);
  const readOnly = useWorkspace((state) => state.readOnly);
  const mayPull = useHasServer() && !readOnly;
  const missing = useMemo(() => missingParents(mayPull ? roles : []), [roles, mayPull]);
  const names = [...new Set(missing.values())].sort();
  // As text, so that the question stays the same while other things are typed.
  const question = useRested(JSON.stringify({ names, returns: useReturns() }));
  const ask = useCallback(
    () => findParents((JSON.parse(question) as { names: string[] }).names),
    [question],
  );
  // A failure is not shown: the problem stands as it would without a registry.
  const { result: found = [] } = useAnswer(ask);
  return (problem) => found.find(({ asked }) => asked === missing.get(problem));
}

export function RegistryFix({
  problem,
  parent,
}: {
  problem: Problem;
  parent: FoundParent;
}): ReactNode {
  const session = useSession();
  const add = async (): Promise<void> => {
    const { step, added, notes } = await addFromRegistry(session, parent, folderOf(problem.file));
    const news = `Added ${joinWords(added.map(quote))} from the registry.`;
    if (step) notifyStep(session, step, [news, ...notes].join(' '));
  };
  return (
    <Button small variant="link" icon={Library} className="max-w-full" onClick={() => attempt(add)}>
      <span className="truncate">Add {releaseText(parent)} from the registry</span>
    </Button>
  );
}
