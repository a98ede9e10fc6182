import type { Value } from '../document/value';
import { errorMessage } from '../document/wording';
import { groupByPath, type Receipt } from '../receipts/receipts';
import { describeSlot, fingerprint, type Sha256, type Slot } from '../receipts/slots';
import type { OwnedPiece } from './target-export';
import { sectionText } from './markdown-sections';
import { openFile } from './open-file';
import { slotOf, type SharedFile } from './pieces';

export interface Project {
  /** Undefined if there is no such file. Throws if there is one that cannot be used. */
  read(path: string): string | undefined;
  receipts: readonly Receipt[];
  /** Whether this export speaks for a receipt's role and target, so that leaving it out means "remove". */
  covers(receipt: Receipt): boolean;
  /** The host's own, where it has a quicker one. */
  sha256?: Sha256;
}

export interface FileWrite {
  path: string;
  before?: string;
  after?: string;
  /** Other things than ours may stand in it. */
  shared: boolean;
}

export interface Conflict {
  path: string;
  reason: string;
  /** `force` would settle it. */
  forcible: boolean;
}

export interface WritePlan {
  writes: FileWrite[];
  conflicts: Conflict[];
  receipts: Receipt[];
  /** What is no longer exported, and stays since a person wrote it. */
  released: Receipt[];
}

function contentOf(piece: OwnedPiece): Value {
  if (piece.kind === 'section') return sectionText(piece.text);
  return piece.kind === 'file' ? piece.text : piece.value;
}

/** The changes to one file. */
class FilePlan {
  readonly receipts: Receipt[];
  readonly clashes: string[] = [];
  readonly released: Receipt[] = [];
  /** The earlier receipts and the new ones, by the description of their slot. */
  private readonly bySlot = new Map<string, Receipt[]>();

  constructor(
    private readonly file: SharedFile,
    private readonly earlier: readonly Receipt[],
    untouched: readonly Receipt[],
    private readonly sha256?: Sha256,
  ) {
    this.receipts = [...untouched];
    for (const receipt of earlier) this.addToIndex(receipt);
  }

  put(piece: OwnedPiece): void {
    const slot = slotOf(piece);
    const content = contentOf(piece);
    const print = fingerprint(content, this.sha256);
    const found = this.file.get(slot);
    const foundPrint = found === undefined ? undefined : fingerprint(found, this.sha256);
    const known = this.receiptsAt(slot);

    if (foundPrint !== print) {
      if (found !== undefined && !known.some((receipt) => receipt.fingerprint === foundPrint)) {
        this.clash(
          slot,
          known.length > 0 ? 'was edited since Rolesmith wrote it' : 'was not written by Rolesmith',
        );
      }
      const user = known.find(
        (receipt) => receipt.fingerprint !== print && this.receipts.includes(receipt),
      );
      if (user) this.clash(slot, `is also used by \`${user.role}\`, which is not being exported`);
      // An entry that is known only by its value is no longer found once it is edited.
      const listIsThere =
        slot.kind === 'item' &&
        !slot.identity &&
        this.file.get({ kind: 'key', at: slot.at }) !== undefined;
      if (listIsThere && known.length > 0)
        this.clash(slot, 'was edited or removed since Rolesmith wrote it');
      this.file.set(slot, content);
    } else if (
      known.length === 0 &&
      !piece.adopted &&
      (slot.kind === 'key' || slot.kind === 'item')
    ) {
      // The user had this very entry first, so it is not ours to remove later.
      return;
    }
    if (piece.kind === 'key' && piece.stays) return;
    const wasTheirs = known.length === 0 && found !== undefined && slot.kind !== 'section';
    const adopted =
      wasTheirs || piece.adopted === true || known.some((receipt) => receipt.adopted) || undefined;
    const { path, role, target } = piece;
    const receipt: Receipt = { path, slot, fingerprint: print, role, target, adopted };
    this.receipts.push(receipt);
    this.addToIndex(receipt);
  }

  removeLeftovers(): void {
    const wanted = new Set(this.receipts.map(({ slot }) => describeSlot(slot)));
    for (const receipt of this.earlier) {
      const { slot, fingerprint: print } = receipt;
      const found = wanted.has(describeSlot(slot)) ? undefined : this.file.get(slot);
      if (found === undefined) continue;
      if (receipt.adopted) {
        this.released.push(receipt);
        continue;
      }
      if (fingerprint(found, this.sha256) !== print)
        this.clash(slot, 'is no longer exported, but was edited since Rolesmith wrote it');
      this.file.set(slot, undefined);
    }
  }

  private receiptsAt(slot: Slot): Receipt[] {
    return this.bySlot.get(describeSlot(slot)) ?? [];
  }

  private addToIndex(receipt: Receipt): void {
    this.bySlot.set(describeSlot(receipt.slot), [...this.receiptsAt(receipt.slot), receipt]);
  }

  private clash(slot: Slot, what: string): void {
    this.clashes.push(`${slot.kind === 'file' ? 'It' : `Its ${describeSlot(slot)}`} ${what}.`);
  }
}

/** Works out every write of an export, and what stands in its way. Nothing is written. */
export function planWrites(pieces: readonly OwnedPiece[], project: Project): WritePlan {
  const [planned, recorded] = [groupByPath(pieces), groupByPath(project.receipts)];
  const plan: WritePlan = { writes: [], conflicts: [], receipts: [], released: [] };

  for (const path of [...new Set([...planned.keys(), ...recorded.keys()])].sort()) {
    const [mine, earlier] = [planned.get(path) ?? [], recorded.get(path) ?? []];
    const untouched = earlier.filter((receipt) => !project.covers(receipt));
    const kind = mine[0]?.kind ?? earlier.find((receipt) => project.covers(receipt))?.slot.kind;
    if (!kind) {
      plan.receipts.push(...untouched);
      continue;
    }
    try {
      const before = project.read(path);
      const file = openFile(path, kind, before ?? mine.find(({ seed }) => seed)?.seed);
      const changes = new FilePlan(file, earlier, untouched, project.sha256);
      for (const piece of mine) changes.put(piece);
      changes.removeLeftovers();
      plan.writes.push({ path, before, after: file.text(), shared: kind !== 'file' });
      plan.receipts.push(...changes.receipts);
      plan.released.push(...changes.released);
      plan.conflicts.push(...changes.clashes.map((reason) => ({ path, reason, forcible: true })));
    } catch (error) {
      plan.conflicts.push({ path, reason: errorMessage(error), forcible: false });
    }
  }
  return plan;
}

const EMPTY_PROJECT: Project = { read: () => undefined, receipts: [], covers: () => true };

/** The files of an export as they would be in an empty folder. */
export function freshFiles(
  pieces: readonly OwnedPiece[],
): { path: string; text: string; shared: boolean }[] {
  return planWrites(pieces, EMPTY_PROJECT).writes.map(({ path, after = '', shared }) => ({
    path,
    text: after,
    shared,
  }));
}

/** A shared file without the parts that Rolesmith wrote: what the user has in it. */
export function withoutOwnParts(text: string, receipts: readonly Receipt[]): string | undefined {
  const [first] = receipts;
  if (!first) return text;
  const file = openFile(first.path, first.slot.kind, text);
  for (const { slot } of receipts) file.set(slot, undefined);
  return file.text();
}
