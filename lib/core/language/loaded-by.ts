import { BORROWINGS } from '../clients/clients';
import { folderOf } from '../document/file-path';
import type { ClientFormat, Context } from '../formats/format';

/** The clients that load an item: its own, unless a finding says otherwise, and those that borrow it. */
export function loadedBy(format: ClientFormat, context: Context, isLoadedByOwn: boolean): string[] {
  const { source, claim, neighbours } = context;
  const isPlainlyPlaced = claim !== undefined && claim.plugin === undefined;

  const borrowers = BORROWINGS.filter(({ reader, format: borrowed, unless }) => {
    if (borrowed !== format || !isPlainlyPlaced) return false;
    if (unless) return !neighbours.has(`${folderOf(source.path)}${unless.fileName}`);
    return format.item !== 'agent' || reader.loadsForeignAgent?.(context);
  });
  return [...(isLoadedByOwn ? [format.client] : []), ...borrowers.map(({ reader }) => reader.id)];
}
