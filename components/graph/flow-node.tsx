import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import { Eye, Globe, Pencil, Plus, RefreshCcw, SquareTerminal, UsersRound } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { joinWords } from '@/lib/core/document/wording';
import { refreshed, type GraphNode } from '@/lib/core/review/graph/build-graph';
import { ABILITIES } from '@/lib/core/permissions/access';
import { useWorkspace } from '@/lib/store/context';
import { roleById } from '@/lib/store/state';
import { SeverityCount } from '../ui/severity';
import { DIFFERENCE_COLOURS } from './edge-styles';
import { glanceAt, kindText } from './node-text';
import { STANDINGS, type Standing } from './standing';

export interface NodeLook {
  node: GraphNode;
  standing?: Standing | 'open';
  editable: boolean;
}

export type RoleFlowNode = Node<{ look: NodeLook }, 'role'>;

const LONG_NAME = 19;

const SHAPES: Partial<Record<GraphNode['kind'], string>> = {
  mplp: 'rounded-2xl',
  sprite: 'rounded-tl-2xl rounded-br-2xl',
  council: 'rounded-md border-t-4',
  chain: 'rounded-md border-l-4',
};

const ABILITY_ICONS = {
  read: Eye,
  write: Pencil,
  run: SquareTerminal,
  network: Globe,
  delegate: UsersRound,
};

function Glance({ node }: { node: GraphNode }): ReactNode {
  const glance = glanceAt(node);
  if (typeof glance === 'string') return <span className="truncate text-ink">{glance}</span>;
  return glance.map(([id, { limited, through }]) => {
    const Icon = ABILITY_ICONS[id];
    const text = `Can ${ABILITIES[id].label}${limited ? ', within limits' : ''}: ${joinWords(through.slice(0, 5))}`;
    return (
      <span key={id} role="img" aria-label={text} title={text}>
        <Icon className={clsx('size-3!', limited ? 'opacity-50' : 'text-ink')} />
      </span>
    );
  });
}

function Tags({ node: { difference }, standing }: NodeLook): ReactNode {
  const tag = standing && standing !== 'open' ? STANDINGS[standing] : undefined;
  return (
    <span className="absolute -top-2 right-1.5 flex h-3.5 gap-1 text-xs leading-3.5 font-medium text-on-accent">
      {difference && (
        <span
          className="rounded-full px-1.5"
          style={{ background: DIFFERENCE_COLOURS[difference] }}
        >
          {difference}
        </span>
      )}
      {tag && (
        <tag.icon
          role="img"
          aria-label={tag.label}
          className={clsx('rounded-full p-px', tag.background)}
        />
      )}
    </span>
  );
}

function surfaceOf({ node, standing }: NodeLook): string {
  if (standing === 'open') return 'border-accent bg-accent-soft ring-1 ring-accent';
  const border = standing ? STANDINGS[standing].border : 'border-line-strong hover:border-accent';
  const isAbsent = node.kind === 'missing' || node.difference === 'removed';
  return `${border} ${isAbsent ? 'border-dashed bg-canvas text-muted' : 'bg-raised shadow-xs'}`;
}

function RoleNodeView({ data: { look } }: NodeProps<RoleFlowNode>): ReactNode {
  const { standing, editable } = look;
  const node = refreshed(
    look.node,
    useWorkspace((state) => roleById(state, look.node.id)),
  );
  const name = node.role?.plugin === undefined ? node.name : node.role.ownName;
  return (
    <div className="group size-full">
      <button
        type="button"
        title={node.name}
        aria-current={standing === 'open'}
        data-kind={node.kind}
        data-standing={standing}
        className={clsx(
          'flex size-full cursor-pointer flex-col justify-center border px-2.5 text-left',
          SHAPES[node.kind] ?? 'rounded-md',
          surfaceOf(look),
        )}
      >
        <span
          className={clsx(
            'w-full truncate font-medium',
            name.length > LONG_NAME && 'text-xs leading-5 tracking-tight',
            node.difference === 'removed' && 'line-through',
          )}
        >
          {name}{' '}
        </span>
        <span className="flex w-full items-center gap-0.75 overflow-hidden text-xs text-muted">
          <span className="mr-auto pr-1 whitespace-nowrap">{kindText(node)}</span>
          <Glance node={node} />
          {node.inCycle && <RefreshCcw role="img" aria-label="in a cycle" className="text-error" />}
          <SeverityCount
            severity={node.errors > 0 ? 'error' : 'warning'}
            amount={node.errors || node.warnings}
          />
        </span>
        <Tags {...look} />
      </button>
      <Handle
        type="source"
        position={Position.Top}
        isConnectable={editable}
        isConnectableEnd={false}
        title="Drag to another role"
        className={clsx(
          'grid size-4.5 place-items-center rounded-full border border-accent bg-raised! text-accent',
          (standing !== 'open' || !editable) && 'invisible',
          editable && 'group-hover:visible',
        )}
      >
        <Plus className="pointer-events-none size-3!" />
      </Handle>
      <Handle
        type="target"
        position={Position.Bottom}
        isConnectable={false}
        className="invisible"
      />
    </div>
  );
}

export const RoleNode = memo(RoleNodeView);
