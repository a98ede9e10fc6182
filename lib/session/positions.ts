import type { MovedNode } from '@/lib/backends/backend';
import type { Session } from './session';

export function moveNode({ store }: Session, moved: MovedNode): void {
  const isOther = ({ arrangement, id }: MovedNode): boolean =>
    arrangement !== moved.arrangement || id !== moved.id;
  store.setState(({ positions }) => ({ positions: [...positions.filter(isOther), moved] }));
}

/** Releases that could also draw from top to bottom stored places under `down`. */
export function arrangementsOf(grouping: string): [old: string, current: string] {
  return [`down ${grouping}`, `right ${grouping}`];
}

export function forgetPositions({ store }: Session, grouping: string): void {
  const forgotten: string[] = arrangementsOf(grouping);
  store.setState(({ positions }) => ({
    positions: positions.filter(({ arrangement }) => !forgotten.includes(arrangement)),
  }));
}

/** A role's id follows its file's name. The old id keeps its place too, for an undo. */
export function carryPositions(session: Session, oldId: string, id: string): void {
  const own = session.state.positions.filter((moved) => moved.id === oldId);
  for (const moved of own) moveNode(session, { ...moved, id });
}
