import { Fragment, type ReactNode } from 'react';
import type { RoleAssignment } from '@/lib/core/review/assignment/assignment';
import { TIERS, type ProvisionedTool } from '@/lib/core/review/assignment/provision';
import { refusalOf, toolNotes } from '@/lib/core/review/assignment/wording';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';

function Tool({ tool }: { tool: ProvisionedTool }): ReactNode {
  const notes = toolNotes(tool).join(' · ');
  return (
    <span className={notes ? 'w-full' : undefined}>
      <span className="font-mono">{tool.tool}</span>
      {notes && (
        <span className="block text-muted">
          <Message text={notes} />
        </span>
      )}
    </span>
  );
}

interface ToolListProps {
  role: RoleAssignment;
  whenEmpty: string;
}

export function ToolList({ role: { tools, refused }, whenEmpty }: ToolListProps): ReactNode {
  const shown = tools.slice(0, MOST_ROWS);
  const tiers = TIERS.filter((tier) => shown.some((tool) => tool.tier === tier));
  return (
    <div className="flex flex-col gap-1.5 text-sm">
      {tools.length + refused.length === 0 && <p className="text-muted">{whenEmpty}</p>}
      {tools.length > 0 && (
        <dl className="grid grid-cols-[7.75rem_1fr] gap-x-2 gap-y-1.5">
          {tiers.map((tier) => (
            <Fragment key={tier}>
              <dt className="text-muted capitalize">{tier}</dt>
              <dd className="flex flex-wrap gap-x-3 gap-y-1">
                {shown
                  .filter((tool) => tool.tier === tier)
                  .map((tool) => (
                    <Tool key={tool.tool} tool={tool} />
                  ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      <OverflowNote total={tools.length} />
      {refused.slice(0, MOST_ROWS).map((tool, index) => (
        <Notice key={index} severity="warning">
          <Message text={refusalOf(tool)} />
        </Notice>
      ))}
    </div>
  );
}
