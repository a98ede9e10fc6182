import clsx from 'clsx';
import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import type { Problem } from '@/lib/core/document/problem';
import { formatPath, textsAt, type Value } from '@/lib/core/document/value';
import { explainBlocker } from '@/lib/core/export/export-manifests';
import { KINDS } from '@/lib/core/kinds/kinds';
import { ALLOWED, DENIED } from '@/lib/core/resolve/fields';
import type { EffectiveRole, ResolvedField } from '@/lib/core/resolve/flatten';
import type { Part } from '@/lib/core/resolve/merge';
import { schemaAt } from '@/lib/core/schema/schema-at';
import { isCovered } from '@/lib/core/tools/algebra';
import { useSession, useWorkspace } from '@/lib/session/context';
import { revealProblem } from '@/lib/session/role-actions';
import { openRole } from '@/lib/session/state';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { OriginLink } from '../ui/origin-link';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';
import { valueText } from '../ui/value-text';
import { Fingerprints } from './fingerprints';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="border-b px-3 py-2">
      <h3 className="text-sm font-semibold">{title}</h3>
      {children}
    </section>
  );
}

function PartRow({
  part,
  prose,
  denied,
}: {
  part: Part;
  prose: boolean;
  denied: boolean;
}): ReactNode {
  return (
    <li className="flex items-start gap-2">
      <p
        className={clsx(
          'min-w-0 flex-1 py-0.5 whitespace-pre-wrap wrap-anywhere',
          !prose && 'font-mono text-sm/5',
        )}
      >
        {part.keys && <span className="text-muted">{part.keys.join('.')}: </span>}
        <span className={clsx(denied && 'mr-2 text-muted line-through')}>
          {valueText(part.value)}
        </span>
        {denied && <Badge>denied</Badge>}
      </p>
      <OriginLink origin={part.origin} />
    </li>
  );
}

function isAllowed({ path }: ResolvedField): boolean {
  return formatPath(path) === formatPath(ALLOWED.path);
}

function FieldGroup({ field, manifest }: { field: ResolvedField; manifest: Value }): ReactNode {
  const schema = schemaAt(KINDS.ossa.schema, field.path);
  const { type, 'x-widget': widget } = schema?.items ?? schema ?? {};
  const prose = type === 'string' && (widget === undefined || widget === 'prose');
  const denials = isAllowed(field) ? textsAt(manifest, DENIED.path) : [];
  return (
    <Group title={field.path.join() === 'spec' ? 'Other fields' : (schema?.title ?? '')}>
      {field.parts.length === 0 && (
        <p className="text-muted">{isAllowed(field) ? 'No tools' : 'None'}</p>
      )}
      <ul>
        {field.parts.slice(0, MOST_ROWS).map((part, index) => (
          <PartRow
            key={index}
            part={part}
            prose={prose}
            denied={typeof part.value === 'string' && isCovered(part.value, denials)}
          />
        ))}
      </ul>
      <OverflowNote total={field.parts.length} />
    </Group>
  );
}

function Fields({ effective: { fields, manifest } }: { effective: EffectiveRole }): ReactNode {
  // What a role can do matters most, so tools come first, and "no limit" is said out loud.
  const isTools = ({ path }: ResolvedField): boolean => path[1] === 'tools';
  return (
    <>
      {!fields.some(isAllowed) && (
        <Group title="Allowed tools">
          <p className="text-muted">Any tool that is not denied</p>
        </Group>
      )}
      {[...fields.filter(isTools), ...fields.filter((field) => !isTools(field))].map((field) => (
        <FieldGroup key={field.path.join()} field={field} manifest={manifest} />
      ))}
    </>
  );
}

function Incomplete({ blocker }: { blocker: Problem }): ReactNode {
  const session = useSession();
  const show = (
    <Button small onClick={() => revealProblem(session, blocker)}>
      Show
    </Button>
  );
  return (
    <Notice banner severity="error" actions={show}>
      <strong className="font-semibold">This may be incomplete. </strong>
      <Message text={explainBlocker(blocker)} />
    </Notice>
  );
}

export function EffectiveView(): ReactNode {
  const detail = useWorkspace((state) => state.detail);
  const { stale, name = '' } = useWorkspace(openRole) ?? {};
  if (!detail) return null;
  const kind = kindById(detail.kind);
  if (detail.effective && kind?.hasFingerprints)
    return <Fingerprints id={detail.id} kind={kind} value={detail.value} />;
  if (!kind?.hasLineage || !detail.effective) {
    return (
      <EmptyState icon={Layers} title={`${name} inherits nothing`}>
        {detail.effective
          ? 'Only OSSA roles inherit. This is exactly what its text says.'
          : 'The text cannot be read as a role.'}
      </EmptyState>
    );
  }
  const [blocker] = detail.blockers;
  return (
    <>
      <h3 className="shrink-0 border-b bg-canvas px-3 py-2 text-sm text-muted wrap-anywhere">
        <strong className="font-semibold text-ink">{name}</strong> with all that it inherits
      </h3>
      {stale && (
        <Notice banner severity="warning">
          The text cannot be read just now. This is the role as it last was.
        </Notice>
      )}
      {blocker && !stale && <Incomplete blocker={blocker} />}
      <div className="min-h-0 flex-1 overflow-auto">
        <Fields effective={detail.effective} />
      </div>
    </>
  );
}
