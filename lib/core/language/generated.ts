import { joinPath } from '../document/file-path';
import { valueAt } from '../document/value';
import { foldersAbove } from '../formats/folders';
import { hookGroupOf } from '../formats/items/hooks';
import { RECEIPTS_FILE } from '../receipts/receipts';
import { describeSlot, fingerprint, slotOfEntry } from '../receipts/slots';
import type { Surroundings } from './file-texts';
import type { Generated, Native } from './role-document';

/** What the receipts above a client's file say of one of its items, if its source is at hand. */
export function generatedFrom(
  { format, context }: Pick<Native, 'format' | 'context'>,
  text: string,
  surroundings: Surroundings,
): Generated | undefined {
  const { source } = context;
  // An export writes a hook with its group, and knows it again by its content.
  const isHook = format.item === 'hook';
  const base = (isHook && hookGroupOf(context.base)) || context.base;
  for (const project of foldersAbove(source.path)) {
    const receipts = surroundings
      .receipts(project + RECEIPTS_FILE)
      ?.get(source.path.slice(project.length));
    if (!receipts) continue;

    const content = base.length === 0 ? text : (valueAt(source.fields, base) ?? null);
    const slot = describeSlot(
      isHook
        ? { kind: 'item', at: base.slice(0, -1), name: fingerprint(content) }
        : slotOfEntry(base, content, format.namePaths[0]),
    );
    const receipt = receipts.find((candidate) => describeSlot(candidate.slot) === slot);
    const origin = receipt?.source === undefined ? undefined : joinPath(project, receipt.source);
    if (!receipt || origin === undefined || !surroundings.has(origin)) continue;
    const isEdited = fingerprint(content) !== receipt.fingerprint;
    // Only a role's edits can be taken back into its source.
    return isEdited && !format.isRole ? undefined : { receipt, project, source: origin, isEdited };
  }
  return undefined;
}
