import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { OTHER_SIDE } from '@/lib/core/review/graph/compare-graphs';
import { Session } from '@/lib/session/session';
import { showView } from '@/lib/session/view';

/** Goes to where a node is written. */
export function openNode(session: Session, { id, within, role }: GraphNode): void {
  if (id.startsWith(OTHER_SIDE)) showView('changes');
  else if (within) session.reveal({ ...within, source: 'link' });
  else if (role) session.open(id);
}
