import type { MovedNode } from '@/lib/storage/database';
import type { Session } from './session';

export function moveNode({ store }: Session, moved: MovedNode): void {
  const isOther = ({ arrangement, id }: MovedNode): boolean =>
    arrangement !== moved.arrangement || id !== moved.id;
  store.setState(({ positions }) => ({ positions: [...positions.filter(isOther), moved] }));
}

export function forgetPositions({ store }: Session, arrangement: string): void {
  store.setState(({ positions }) => ({
    positions: positions.filter((moved) => moved.arrangement !== arrangement),
  }));
}

/** A role's id follows its file's name. The old id keeps its place too, for an undo. */
export function carryPositions(session: Session, oldId: string, id: string): void {
  const own = session.state.positions.filter((moved) => moved.id === oldId);
  for (const moved of own) moveNode(session, { ...moved, id });
}
