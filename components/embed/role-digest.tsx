import type { ReactNode } from 'react';
import { textAt, textsAt } from '@/lib/core/document/value';
import type { RoleSummary } from '@/lib/core/language/summary';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { isCovered } from '@/lib/core/tools/algebra';
import { useWorkspace } from '@/lib/session/context';
import { Badge } from '../ui/badge';
import { Notice } from '../ui/notice';

const PROMPT_PATHS = [['spec', 'role'], ['spec', 'instructions', 'preamble'], ['system_prompt']];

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
  const manifest = useWorkspace(({ detail }) =>
    detail?.id === role.id ? detail.effective?.manifest : undefined,
  );
  const { allowed, denied = [] } = role.limits ?? {};
  const usable = allowed?.filter((tool) => !isCovered(tool, denied));
  const prompt = PROMPT_PATHS.flatMap((path) => textAt(manifest, path)?.trim() ?? []).join('\n\n');
  const constraints = textsAt(manifest, ['spec', 'instructions', 'constraints']);
  const references = role.links.map(
    (link) => `${edgeVerb({ override: false, ...link })} ${link.toPart?.name ?? link.target}`,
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
        {constraints.length > 0 && (
          <Row title="Rules">
            <ul className="list-disc pl-4">
              {constraints.map((text, index) => (
                <li key={index}>{text}</li>
              ))}
            </ul>
          </Row>
        )}
      </dl>
    </div>
  );
}
