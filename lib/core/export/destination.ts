import type { ExportRole } from '../formats/exporting/export-role';
import type { Target } from '../formats/exporting/target';
import type { Analysis } from '../language/analysis';
import { roleNameOf, type Native, type RoleDocument } from '../language/role-document';
import { RECEIPTS_FILE, receiptsByPath, type Receipt } from '../receipts/receipts';
import { describeSlot, slotOfEntry } from '../receipts/slots';

/** A client's own file that a role is written into, rather than beside. */
export interface Home {
  document: RoleDocument;
  native: Native;
  text: string;
}

/** The project that an export goes into, as it is now. */
export class Destination {
  private readonly byName = new Map<string, RoleDocument>();
  private readonly byPath = new Map<string, RoleDocument[]>();
  private readonly byRole = new Map<string, Receipt[]>();
  private readonly written = new Set<string>();

  constructor(
    private readonly analysis: Analysis,
    receipts: readonly Receipt[],
  ) {
    for (const receipt of receipts) {
      const key = `${receipt.target} ${receipt.role}`;
      this.byRole.set(key, [...(this.byRole.get(key) ?? []), receipt]);
      this.written.add(`${receipt.path}\n${describeSlot(receipt.slot)}`);
    }
    for (const document of analysis.withGenerated()) {
      const { format, context } = document.native ?? {};
      if (
        !format ||
        !context?.claim ||
        format.fileName !== undefined ||
        document.role === undefined
      )
        continue;

      const { path } = context.source;
      this.byPath.set(path, [...(this.byPath.get(path) ?? []), document]);
      const key = `${format.client} ${format.item} ${roleNameOf(document)}`;
      if (context.claim.project === '' && !this.byName.has(key)) this.byName.set(key, document);
    }
  }

  /** A workspace as its own destination. */
  static of(analysis: Analysis): Destination {
    return new Destination(
      analysis,
      [...receiptsByPath(analysis.text(RECEIPTS_FILE) || undefined).values()].flat(),
    );
  }

  /** Whether an earlier export wrote at this place; see `placeOf`. */
  hasWritten(place: string): boolean {
    return this.written.has(place);
  }

  /** The file that a person wrote for this role: by the receipts, or else by its name. */
  homeOf(role: ExportRole, target: Target): Home | undefined {
    const item = role.type === 'agent' ? 'agent' : 'instructions';
    const adopted = (this.byRole.get(`${target.id} ${role.name}`) ?? [])
      .filter((receipt) => receipt.adopted)
      .flatMap(({ path, slot }) =>
        (this.byPath.get(path) ?? []).filter((other) => slotText(other) === describeSlot(slot)),
      )
      .find(({ native }) => native?.format.item === item);
    const namesake = this.byName.get(`${target.id} ${item} ${role.name}`);
    const isFree =
      namesake &&
      !this.hasWritten(`${namesake.native?.context.source.path}\n${slotText(namesake)}`);

    const document = adopted ?? (isFree ? namesake : undefined);
    return (
      document?.native && {
        document,
        native: document.native,
        text: this.analysis.text(document.file),
      }
    );
  }
}

function slotText({ native, parsed }: RoleDocument): string {
  return native
    ? describeSlot(
        slotOfEntry(native.context.base, parsed.value ?? null, native.format.namePaths[0]),
      )
    : '';
}
