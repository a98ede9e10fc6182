import type { ReactNode } from 'react';
import type { RoleAssignment } from '@/lib/core/review/assignment/assignment';
import { nameSome } from '@/lib/core/review/assignment/wording';
import { Badge } from '../ui/badge';
import { CopyButton } from '../ui/copy-button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';
import { Ranking } from './ranking';
import { ToolList } from './tool-list';

interface PartProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Part({ title, action, children }: PartProps): ReactNode {
  return (
    <section aria-label={title} className="border-b px-3 pt-1.5 pb-2.5 wrap-anywhere last:border-0">
      <div className="flex h-7 items-center justify-between">
        <h3 className="text-sm font-semibold">{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

function Capabilities({ role: { capabilities } }: { role: RoleAssignment }): ReactNode {
  if (capabilities.length === 0)
    return (
      <p className="text-sm text-muted">It asks for none, so agents are ranked by their tools.</p>
    );
  return (
    <>
      <ul>
        {capabilities.slice(0, MOST_ROWS).map(({ id, name, category }, index) => (
          <li key={index} className="flex items-start justify-between gap-2 py-0.5">
            <span className="min-w-0">
              {name}{' '}
              {id !== name && <span className="ml-1 font-mono text-xs text-muted">{id}</span>}
            </span>
            {category && <Badge>{category}</Badge>}
          </li>
        ))}
      </ul>
      <OverflowNote total={capabilities.length} />
    </>
  );
}

/** One role's part of the flow, from what it asks for to what its agent is told. */
export function RoleSections({ role }: { role: RoleAssignment }): ReactNode {
  const { blockers, requires, candidates, context } = role;
  const hasErrors = blockers.some(({ kind }) => kind === 'error');
  return (
    <>
      {blockers.slice(0, MOST_ROWS).map(({ kind, message }, index) => (
        <Notice key={index} banner severity={kind === 'error' ? 'error' : 'warning'}>
          <Message text={message} />
        </Notice>
      ))}
      {requires.length > 0 && (
        <Part title="Starts after">
          <Message text={nameSome(requires)} />
        </Part>
      )}
      {(role.capabilities.length > 0 || !hasErrors) && (
        <Part title="Capabilities">
          <Capabilities role={role} />
        </Part>
      )}
      {candidates.length > 0 && (
        <Part title="Agents, best first">
          <Ranking role={role} />
        </Part>
      )}
      <Part title="Tools to provision">
        <ToolList
          role={role}
          whenEmpty={hasErrors ? 'None while the role has errors.' : 'The role names none.'}
        />
      </Part>
      {context !== null && (
        <Part
          title="Starting context"
          action={
            <CopyButton small variant="ghost" text={context} className="-mr-1.5">
              Copy
            </CopyButton>
          }
        >
          <pre className="rounded-md border bg-canvas px-3 py-2 font-mono text-sm whitespace-pre-wrap">
            {context}
          </pre>
        </Part>
      )}
    </>
  );
}
