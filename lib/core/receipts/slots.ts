import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { temporaryCopy } from '../document/shared-text';
import { canonicalText, textAt, type Path, type Value } from '../document/value';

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
    typeof content === 'string'
      ? temporaryCopy(content).replaceAll('\r\n', '\n')
      : canonicalText(content);
  return hash(text).slice(0, 16);
}

export function itemName(item: Value, identity: string | undefined): string {
  return identity === undefined ? fingerprint(item) : (textAt(item, [identity]) ?? '');
}

/** Where an entry of a data file stands: in a list by its name, and otherwise under its key. */
export function slotOfEntry(base: Path, entry: Value, [identity]: Path): Slot {
  if (base.length === 0) return { kind: 'file' };
  if (typeof base.at(-1) !== 'number') return { kind: 'key', at: base };
  const key = String(identity);
  return { kind: 'item', at: base.slice(0, -1), identity: key, name: itemName(entry, key) };
}

export function describeSlot(slot: Slot): string {
  if (slot.kind === 'file') return '';
  if (slot.kind === 'section') return `section ${slot.id}`;
  return [...slot.at, ...(slot.kind === 'item' ? [slot.name] : [])].join('.');
}
