import type { Value } from '../document/value';
import type { Piece } from '../formats/exporting/output';
import { describeSlot, itemName, type Slot } from '../receipts/slots';

export function slotOf(piece: Piece): Slot {
  if (piece.kind === 'file') return { kind: 'file' };
  if (piece.kind === 'section') return { kind: 'section', id: piece.id };
  if (piece.kind === 'key') return { kind: 'key', at: piece.at };
  return {
    kind: 'item',
    at: piece.at,
    identity: piece.identity,
    name: itemName(piece.value, piece.identity),
  };
}

/** The same for two pieces exactly if one would overwrite the other. */
export function placeOf(piece: Piece): string {
  return `${piece.path}\n${describeSlot(slotOf(piece))}`;
}

/** A file with parts that can be read and replaced, the rest of its text staying as it is. */
export interface SharedFile {
  get(slot: Slot): Value | undefined;
  /** `undefined` removes the part. */
  set(slot: Slot, value: Value | undefined): void;
  /** Undefined if nothing is left in it. */
  text(): string | undefined;
}
