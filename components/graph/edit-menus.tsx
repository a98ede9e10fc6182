import { FilePlus, GitBranchPlus, Link2, TextCursorInput, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { isSpriteReference } from '@/lib/core/kinds/kind';
import { edgeVerb, type GraphEdge, type GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import type { NewReference } from '@/lib/core/review/graph/reference-operations';
import { useSession, useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { MenuChoices, MenuHeading, MenuItem, MenuSeparator } from '../ui/menu';
import { styleIdOf } from '@/lib/drawing/svg/edge-styles';
import { referencesBetween } from './reference-choices';
import { useReferenceEdits } from './use-reference-edits';

interface Ends {
  from: GraphNode;
  to: GraphNode;
}

interface ReferenceChoicesProps extends Ends {
  current?: GraphEdge;
  onPick: (reference: NewReference) => void;
}

function ReferenceChoices({ from, to, current, onPick }: ReferenceChoicesProps): ReactNode {
  const references = referencesBetween(from.kind, to.kind);
  if (references.length === 0)
    return <MenuHeading>This kind cannot depend on that one.</MenuHeading>;
  const pick = (id: string): void => {
    const reference = references.find((candidate) => styleIdOf(candidate) === id);
    if (reference) onPick(reference);
  };
  return (
    <MenuChoices
      value={current && styleIdOf(current)}
      choices={references.map((reference) => [
        styleIdOf(reference),
        `${edgeVerb(reference)} ${to.name}`,
      ])}
      onChange={pick}
    />
  );
}

/** After a drag from one node to another. */
export function NewReferenceItems({ from, to }: Ends): ReactNode {
  const { edit } = useReferenceEdits();
  return (
    <>
      <MenuHeading>{from.name}</MenuHeading>
      <ReferenceChoices
        from={from}
        to={to}
        onPick={(add) => edit({ from: from.id, to: to.id, add })}
      />
    </>
  );
}

export function EdgeItems({ edge, from, to }: Ends & { edge: GraphEdge }): ReactNode {
  const session = useSession();
  const { edit, createMissing } = useReferenceEdits();
  const readOnly = useWorkspace((state) => state.readOnly);
  const ends = { from: from.id, to: to.id };
  const sentence = `${from.name} ${edgeVerb(edge)} ${to.name}`;
  if (edge.id.startsWith(OTHER_SIDE))
    return <MenuHeading>{sentence}, but not in this workspace.</MenuHeading>;

  // A mention, a handoff or a delegation stays, and gets a declared dependency beside it.
  const isDeclared = !['mentions', 'handoff', 'delegates'].includes(edge.type);
  const remove = isDeclared ? edge.type : undefined;
  // A client's own file has nothing to declare beside them.
  const canDeclare = !readOnly && (!from.role?.base || edge.type === 'mentions');
  const isIris = isSpriteReference(edge.type);
  // These stand in a command, a list or a prompt, and are edited there.
  const isInText =
    from.role?.isRole === false ||
    to.role?.isRole === false ||
    edge.type === 'uses' ||
    edge.type === 'imports';
  const id = from.within?.id ?? from.id;
  return (
    <>
      <MenuHeading>
        {isDeclared || !canDeclare || isInText ? sentence : `${sentence}. Declare that it:`}
      </MenuHeading>
      {canDeclare && !isIris && !isInText && (
        <ReferenceChoices
          from={from}
          to={to}
          current={edge}
          onPick={(add) => edit({ ...ends, remove, add })}
        />
      )}
      <MenuSeparator />
      <MenuItem
        icon={TextCursorInput}
        onSelect={() => session.reveal({ id, path: edge.path, source: 'link' })}
      >
        Show where it is written
      </MenuItem>
      {!readOnly && !isIris && !isInText && to.kind === 'missing' && (
        <MenuItem icon={FilePlus} onSelect={() => createMissing(edge)}>
          <span className="truncate">Create {to.name}</span>
        </MenuItem>
      )}
      {!readOnly && !from.within && !isInText && edge.type !== 'mentions' && (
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
      <MenuItem
        icon={Link2}
        disabled={referencesBetween(node.kind).length === 0}
        onSelect={() => openDialog('connect', node.id)}
      >
        Add a parent or dependency…
      </MenuItem>
      <MenuItem
        icon={GitBranchPlus}
        disabled={!kindById(node.kind)?.hasLineage}
        onSelect={() => openDialog('new-child', node.id)}
      >
        New child role…
      </MenuItem>
    </>
  );
}
