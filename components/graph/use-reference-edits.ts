import { create } from 'zustand';
import { formatById } from '@/lib/core/clients/formats';
import { quote } from '@/lib/core/document/wording';
import { isRoleName, toRoleName } from '@/lib/core/formats/role-name';
import { buildGraph, edgeVerb, type GraphEdge } from '@/lib/core/review/graph/build-graph';
import type { ReferenceEdit } from '@/lib/core/review/graph/edit-reference';
import { createItem } from '@/lib/session/item-actions';
import { useSession } from '@/lib/session/context';
import { showReview } from '@/lib/session/preferences';
import { createRole } from '@/lib/session/role-actions';
import { roleById } from '@/lib/session/state';
import { editReference } from '@/lib/session/reference-actions';
import { useView } from '@/lib/session/view';
import { attempt, notifyStep } from '../ui/toasts';
import { wideningNote } from '../ui/widening-note';

export interface Refusal {
  message: string;
  /** The ids of the roles in the cycle that the reference would have closed. */
  cycle: string[];
}

/** Outside the graph's own state, because a reference can also be added from a dialog. */
export const useRefusal = create<{ refusal?: Refusal }>(() => ({}));

export interface ReferenceEdits {
  edit: (edit: ReferenceEdit) => void;
  createMissing: (edge: GraphEdge) => void;
}

export function useReferenceEdits(): ReferenceEdits {
  const session = useSession();
  const nameOf = (id: string): string =>
    session.state.roles.find((role) => role.id === id)?.name ??
    buildGraph(session.state.roles).nodes.find((node) => node.id === id)?.name ??
    id;

  const edit = async (change: ReferenceEdit): Promise<void> => {
    const { from, to, add, remove = 'extends' } = change;
    const [subject, object] = [quote(nameOf(from)), quote(nameOf(to))];
    const outcome = await editReference(session, change);
    if ('refusal' in outcome) {
      useRefusal.setState({ refusal: { message: outcome.refusal, cycle: outcome.cycle } });
      if (useView.getState().view !== 'map') showReview('graph');
      return;
    }
    useRefusal.setState({ refusal: undefined });
    const { step, widenings } = outcome;
    const verb = add
      ? `now ${edgeVerb(add)}`
      : `no longer ${edgeVerb({ type: remove, override: false })}`;
    const news = `${subject} ${verb} ${object}.`;
    if (step) notifyStep(session, step, news + wideningNote(widenings));
  };

  const createMissing = ({ from, to, type }: GraphEdge): void => {
    const name = nameOf(to);
    const format = formatById(roleById(session.state, from)?.kind);
    // Clients find an agent by a name such as `API Designer` too.
    const agentName = toRoleName(name.slice(name.lastIndexOf(':') + 1));
    if (format?.starter) attempt(() => createItem(session, format, agentName));
    else if (type === 'handoff' || type === 'delegates') createRole(session, 'ossa', agentName);
    else if (isRoleName(name)) createRole(session, 'ossa', name);
    else if (type !== 'extends') createRole(session, 'mplp', name);
    else
      throw new Error(
        `${quote(name)} cannot be a parent’s name. Use lowercase letters, digits and hyphens.`,
      );
  };

  return {
    edit: (change) => attempt(() => edit(change)),
    createMissing: (edge) => attempt(() => createMissing(edge)),
  };
}
