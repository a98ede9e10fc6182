import clsx from 'clsx';
import { ChevronDown, ChevronUp, Ellipsis, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { digitsOf } from '@/lib/core/document/wording';
import { edgeVerb, type GraphEdge, type GraphNode } from '@/lib/core/review/graph/build-graph';
import type { Impact } from '@/lib/core/review/graph/walks';
import { useSession, useWorkspace } from '@/lib/store/context';
import { IconButton } from '../ui/button';
import { Menu } from '../ui/menu';
import { VirtualList } from '../ui/virtual-list';
import { EdgeSample, styleIdOf } from './edge-styles';
import { STANDINGS, type Standing } from './standing';
import { EdgeItems, NodeItems } from './edit-menus';

type Nodes = ReadonlyMap<string, GraphNode>;

function RoleName({ node }: { node: GraphNode }): ReactNode {
  const session = useSession();
  const canOpen = useWorkspace(({ openId }) => node.role?.id === node.id && openId !== node.id);
  if (!canOpen) return <span className="truncate text-muted">{node.name}</span>;
  return (
    <button
      type="button"
      onClick={() => session.open(node.id)}
      className="h-6 truncate font-medium hover:text-accent"
    >
      {node.name}
    </button>
  );
}

function ReferenceRow({ edge, nodes }: { edge: GraphEdge; nodes: Nodes }): ReactNode {
  const [from, to] = [nodes.get(edge.from), nodes.get(edge.to)];
  if (!from || !to) return null;
  const label = `${from.name} ${edgeVerb(edge)} ${to.name}`;
  return (
    <div className="flex h-7 items-center gap-1.5 pr-1.5 pl-3 text-sm hover:bg-canvas">
      <EdgeSample styleId={styleIdOf(edge)} />
      <RoleName node={from} />
      <span className="shrink-0 text-muted">{edgeVerb(edge)}</span>
      <RoleName node={to} />
      <Menu trigger={<IconButton icon={Ellipsis} label={label} className="ml-auto" />}>
        <EdgeItems edge={edge} from={from} to={to} />
      </Menu>
    </div>
  );
}

function Tally({ standing, impact }: { standing: Standing; impact: Impact }): ReactNode {
  const { label, icon: Icon, background } = STANDINGS[standing];
  return (
    <span className="flex shrink-0 items-center gap-1 text-muted">
      <Icon className={clsx('rounded-full p-px text-on-accent', background)} />
      {label} <span className="font-medium text-ink">{digitsOf(impact[standing].nodes.size)}</span>
    </span>
  );
}

interface ImpactPanelProps {
  open: GraphNode;
  nodes: Nodes;
  edges: readonly GraphEdge[];
  impact: Impact;
}

/** The edges that are lit, and the open role's mentions: its own first, then those further off. */
function tiesAround({ open, edges, impact }: ImpactPanelProps): GraphEdge[] {
  const rank = ({ id, from, to, type }: GraphEdge): number => {
    if (type === 'mentions') return from === open.id ? 5 : 6;
    if (impact.dependsOn.edges.has(id)) return from === open.id ? 1 : 2;
    return impact.reaches.edges.has(id) ? (to === open.id ? 3 : 4) : 0;
  };
  return edges.filter((edge) => rank(edge) > 0).sort((a, b) => rank(a) - rank(b));
}

/** What the open role depends on and reaches, as a list that the keyboard can edit. */
export function ImpactPanel(props: ImpactPanelProps): ReactNode {
  const { open, nodes, impact } = props;
  const readOnly = useWorkspace((state) => state.readOnly);
  const [unfolded, setUnfolded] = useState(false);
  const references = unfolded ? tiesAround(props) : [];
  return (
    <div className="flex shrink-0 flex-col border-t">
      <div className="flex h-8 shrink-0 items-center pr-1.5 pl-3 text-sm">
        <p role="status" className="mr-auto flex min-w-0 items-center gap-3 overflow-hidden">
          <span className="truncate font-medium">{open.name}</span>
          <Tally standing="dependsOn" impact={impact} />
          <Tally standing="reaches" impact={impact} />
          {impact.mentions.nodes.size > 0 && <Tally standing="mentions" impact={impact} />}
        </p>
        {!readOnly && (
          <Menu trigger={<IconButton icon={Plus} label="Add to the graph" />}>
            <NodeItems node={open} />
          </Menu>
        )}
        <IconButton
          icon={unfolded ? ChevronDown : ChevronUp}
          label="List the dependencies"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </div>
      {unfolded && (
        <div className="flex h-44 flex-col border-t">
          {references.length === 0 && (
            <p className="p-3 text-sm text-muted">Nothing is tied to this role.</p>
          )}
          <VirtualList
            label="ReferenceEdits"
            items={references}
            rowHeight={28}
            keyOf={({ id }) => id}
          >
            {(edge) => <ReferenceRow edge={edge} nodes={nodes} />}
          </VirtualList>
        </div>
      )}
    </div>
  );
}
