import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { canonicalText, textAt, type Path, type Value } from '../document/value';
import type { Piece } from '../formats/exporting/output';

/** Where in a file a piece stands. */
export type Slot =
  | { kind: 'file' }
  | { kind: 'section'; id: string }
  | { kind: 'key'; at: Path }
  /** `name` is the item's `identity` field, or without one, its fingerprint. */
  | { kind: 'item'; at: Path; identity?: string; name: string };

/** The SHA-256 of a text's UTF-8, in hex. */
export type Sha256 = (text: string) => string;

const portableSha256: Sha256 = (text) => bytesToHex(sha256(new TextEncoder().encode(text)));

/** Line ends do not count, since git may change them on checkout. */
export function fingerprint(content: Value, hash: Sha256 = portableSha256): string {
  const text =
    typeof content === 'string' ? content.replaceAll('\r\n', '\n') : canonicalText(content);
  return hash(text).slice(0, 16);
}

export function itemName(item: Value, identity: string | undefined): string {
  return identity === undefined ? fingerprint(item) : (textAt(item, [identity]) ?? '');
}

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

export function describeSlot(slot: Slot): string {
  if (slot.kind === 'file') return '';
  if (slot.kind === 'section') return `section ${slot.id}`;
  return [...slot.at, ...(slot.kind === 'item' ? [slot.name] : [])].join('.');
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
