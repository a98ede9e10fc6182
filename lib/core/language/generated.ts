import { valueAt } from '../document/value';
import { foldersAbove, joinPath } from '../formats/folders';
import { RECEIPTS_FILE } from '../receipts/receipts';
import { describeSlot, fingerprint, slotOfEntry } from '../receipts/slots';
import type { Surroundings } from './file-texts';
import type { Generated, Native } from './role-document';

/** What the receipts above a client's file say of one of its items, if its source is at hand. */
export function generatedFrom(
  { format, context: { source, base } }: Pick<Native, 'format' | 'context'>,
  text: string,
  surroundings: Surroundings,
): Generated | undefined {
  for (const project of foldersAbove(source.path)) {
    const receipts = surroundings
      .receipts(project + RECEIPTS_FILE)
      ?.get(source.path.slice(project.length));
    if (!receipts) continue;

    const content = base.length === 0 ? text : (valueAt(source.fields, base) ?? null);
    const slot = describeSlot(slotOfEntry(base, content, format.namePaths[0]));
    const receipt = receipts.find((candidate) => describeSlot(candidate.slot) === slot);
    const origin = receipt?.source === undefined ? undefined : joinPath(project, receipt.source);
    if (!receipt || origin === undefined || !surroundings.has(origin)) continue;
    return {
      receipt,
      project,
      source: origin,
      isEdited: fingerprint(content) !== receipt.fingerprint,
    };
  }
  return undefined;
}
