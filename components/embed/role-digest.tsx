import { useCallback, type ReactNode } from 'react';
import type { Link } from '@/lib/core/language/links';
import type { RoleSummary } from '@/lib/core/language/summary';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { isCovered } from '@/lib/core/tools/algebra';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Badge } from '../ui/badge';
import { Notice } from '../ui/notice';
import { useAnswer } from '../ui/use-answer';

function Row({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-3 border-b py-1.5 last:border-0">
      <dt className="w-16 shrink-0 text-sm/5 text-muted">{title}</dt>
      <dd className="flex min-w-0 flex-1 flex-wrap gap-1 wrap-anywhere">{children}</dd>
    </div>
  );
}

function badges(texts: readonly string[]): ReactNode {
  return texts.map((text, index) => <Badge key={index}>{text}</Badge>);
}

/** The effective role at a glance: what it may do, whom it needs, and what it is told. */
export function RoleDigest({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const roles = useWorkspace((state) => state.roles);
  const { result: prompt } = useAnswer(
    useCallback(() => session.ask((engine) => engine.prompt(role.id)), [session, role]),
  );
  const nameOf = ({ toPart, to, target }: Link): string =>
    toPart?.name ?? roles.find(({ id }) => id === to)?.name ?? target;
  const { allowed, denied = [] } = role.limits ?? {};
  const usable = allowed?.filter((tool) => !isCovered(tool, denied));
  const references = role.links.map(
    (link) => `${edgeVerb({ override: false, ...link })} ${nameOf(link)}`,
  );
  return (
    <div tabIndex={0} className="min-h-0 flex-1 overflow-auto px-3 py-2">
      {role.problems.some(({ severity }) => severity === 'error') && (
        <Notice severity="error">This has errors, so what is shown may be incomplete.</Notice>
      )}
      <p className="pb-1 wrap-anywhere">{role.description}</p>
      <dl>
        {role.limits && (
          <Row title="Tools">
            {usable?.length ? badges(usable) : usable ? 'None' : 'Any that is not denied'}
          </Row>
        )}
        {denied.length > 0 && <Row title="Denied">{badges(denied)}</Row>}
        {references.length > 0 && <Row title="Dependencies">{references.join('; ')}</Row>}
        {prompt && (
          <Row title="Prompt">
            <span className="whitespace-pre-wrap">{prompt}</span>
          </Row>
        )}
      </dl>
    </div>
  );
}
