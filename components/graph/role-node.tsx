import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import { RefreshCcw } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { GraphNode } from '@/lib/core/review/graph';
import { useWorkspace } from '@/lib/store/context';
import { SeverityCount } from '../ui/severity';

export type RoleFlowNode = Node<{ role: GraphNode }, 'role'>;

function caption({ kind, stale }: GraphNode): string {
  if (kind === 'missing') return 'Missing';
  if (kind === 'unknown') return 'Unreadable';
  return stale ? 'Stale' : KINDS[kind].label;
}

function RoleNodeView({ data: { role } }: NodeProps<RoleFlowNode>): ReactNode {
  const open = useWorkspace((state) => state.openId === role.id);
  const missing = role.kind === 'missing';
  return (
    <>
      <button
        type="button"
        title={role.name}
        aria-current={open}
        data-kind={role.kind}
        className={clsx(
          'flex size-full cursor-pointer flex-col justify-center border px-2.5 text-left',
          role.kind === 'mplp' ? 'rounded-2xl' : 'rounded-md',
          missing ? 'border-dashed border-muted bg-canvas text-muted' : 'shadow-xs',
          !missing &&
            (open
              ? 'border-accent bg-accent-soft ring-1 ring-accent'
              : 'border-line-strong bg-raised hover:border-accent'),
        )}
      >
        <span className="w-full truncate font-medium">{role.name}</span>
        <span className="flex w-full items-center gap-1.5 text-xs text-muted">
          <span className="mr-auto">{caption(role)}</span>
          {role.inCycle && <RefreshCcw role="img" aria-label="in a cycle" className="text-error" />}
          <SeverityCount severity="error" amount={role.errors} />
          <SeverityCount severity="warning" amount={role.warnings} />
        </span>
      </button>
      <Handle type="source" position={Position.Top} isConnectable={false} className="invisible" />
      <Handle
        type="target"
        position={Position.Bottom}
        isConnectable={false}
        className="invisible"
      />
    </>
  );
}

export const RoleNode = memo(RoleNodeView);
