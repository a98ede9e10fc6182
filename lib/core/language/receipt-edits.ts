import { readSource } from '../document/source';
import { valueAt, type Path, type Value } from '../document/value';
import { parseReceipts, RECEIPTS_FILE, receiptsText, type Receipt } from '../receipts/receipts';
import { describeSlot } from '../receipts/slots';
import { Edits } from './edit-item';
import type { Generated } from './role-document';

/** What a receipt's fingerprint is taken of: a whole file, or one entry of it. */
export function contentAt(file: string, text: string, base: Path): Value {
  return base.length === 0 ? text : (valueAt(readSource(file, text).fields, base) ?? null);
}

function receiptsIn(edits: Edits, file: string): Receipt[] {
  return parseReceipts(edits.text(file) || undefined);
}

export function addReceipts(edits: Edits, receipts: readonly Receipt[]): void {
  edits.set(RECEIPTS_FILE, receiptsText([...receiptsIn(edits, RECEIPTS_FILE), ...receipts]));
}

export function replaceReceipt(
  edits: Edits,
  { receipt, project }: Generated,
  changes: Partial<Receipt>,
): void {
  const file = project + RECEIPTS_FILE;
  const isIt = ({ path, slot, role }: Receipt): boolean =>
    path === receipt.path &&
    role === receipt.role &&
    describeSlot(slot) === describeSlot(receipt.slot);
  edits.set(
    file,
    receiptsText(
      receiptsIn(edits, file).map((other) => (isIt(other) ? { ...other, ...changes } : other)),
    ),
  );
}
