import { FilePlus, GitBranchPlus, Link2, TextCursorInput, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { edgeVerb, type GraphEdge, type GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import type { NewTie } from '@/lib/core/review/graph/tie-operations';
import { useSession, useWorkspace } from '@/lib/store/context';
import { openDialog } from '@/lib/store/dialogs';
import { MenuChoices, MenuHeading, MenuItem, MenuSeparator } from '../ui/menu';
import { styleIdOf } from './edge-styles';
import { NEW_TIES, useTies } from './use-ties';

interface Ends {
  from: GraphNode;
  to: GraphNode;
}

interface TieChoicesProps extends Ends {
  current?: GraphEdge;
  onPick: (tie: NewTie) => void;
}

function TieChoices({ from, to, current, onPick }: TieChoicesProps): ReactNode {
  const canExtend = from.kind === 'ossa' && (to.kind === 'ossa' || to.kind === 'missing');
  const ties = NEW_TIES.filter(({ type }) => canExtend || type !== 'extends');
  const pick = (id: string): void => {
    const tie = ties.find((candidate) => styleIdOf(candidate) === id);
    if (tie) onPick(tie);
  };
  return (
    <MenuChoices
      value={current && styleIdOf(current)}
      choices={ties.map((tie) => [styleIdOf(tie), `${edgeVerb(tie)} ${to.name}`])}
      onChange={pick}
    />
  );
}

/** After a drag from one node to another. */
export function NewTieItems({ from, to }: Ends): ReactNode {
  const { edit } = useTies();
  return (
    <>
      <MenuHeading>{from.name}</MenuHeading>
      <TieChoices from={from} to={to} onPick={(add) => edit({ from: from.id, to: to.id, add })} />
    </>
  );
}

export function EdgeItems({ edge, from, to }: Ends & { edge: GraphEdge }): ReactNode {
  const session = useSession();
  const { edit, createMissing } = useTies();
  const readOnly = useWorkspace((state) => state.readOnly);
  const ends = { from: from.id, to: to.id };
  const sentence = `${from.name} ${edgeVerb(edge)} ${to.name}`;
  if (edge.id.startsWith(OTHER_SIDE))
    return <MenuHeading>{sentence}, but not in this workspace.</MenuHeading>;

  // A mention, a handoff or a delegation stays, and gets a declared dependency beside it.
  const isDeclared = NEW_TIES.some(({ type }) => type === edge.type);
  const remove = isDeclared ? edge.type : undefined;
  return (
    <>
      <MenuHeading>
        {isDeclared || readOnly ? sentence : `${sentence}. Declare that it:`}
      </MenuHeading>
      {!readOnly && (
        <TieChoices
          from={from}
          to={to}
          current={edge}
          onPick={(add) => edit({ ...ends, remove, add })}
        />
      )}
      <MenuSeparator />
      <MenuItem
        icon={TextCursorInput}
        onSelect={() => session.reveal({ id: from.id, path: edge.path, source: 'link' })}
      >
        Show where it is written
      </MenuItem>
      {!readOnly && to.kind === 'missing' && (
        <MenuItem icon={FilePlus} onSelect={() => createMissing(edge)}>
          <span className="truncate">Create {to.name}</span>
        </MenuItem>
      )}
      {!readOnly && edge.type !== 'mentions' && (
        <MenuItem icon={Trash2} onSelect={() => edit({ ...ends, remove: edge.type })}>
          Delete this edge
        </MenuItem>
      )}
    </>
  );
}

export function NodeItems({ node }: { node: GraphNode }): ReactNode {
  return (
    <>
      <MenuHeading>{node.name}</MenuHeading>
      <MenuItem icon={Link2} onSelect={() => openDialog('connect', node.id)}>
        Add a parent or dependency…
      </MenuItem>
      <MenuItem
        icon={GitBranchPlus}
        disabled={node.kind !== 'ossa'}
        onSelect={() => openDialog('new-child', node.id)}
      >
        New child role…
      </MenuItem>
    </>
  );
}
