import { clientById } from '../../clients/formats';
import { type ValueMap } from '../../document/value';
import type { ItemSpelling } from '../../formats/exporting/item-spelling';
import type { Output } from '../../formats/exporting/output';
import type { Analysis } from '../../language/analysis';
import type { Native, RoleDocument } from '../../language/role-document';

/** The item as a whole, in a row of the report. */
export const WHOLE = [];

/** One item on its way to one client. */
export interface Move {
  analysis: Analysis;
  document: RoleDocument;
  native: Native;
  fields: ValueMap;
  /** Absent for an item that is written for no one client, such as a shared skill. */
  from?: ItemSpelling;
  to: ItemSpelling;
  /** The id of the client that `to` belongs to. */
  client: string;
  /** It is written for the target, and goes along unchanged where it can. */
  isOwn: boolean;
  /** The files that it names are in the project already. */
  isInPlace: boolean;
  /** What a command calls the top of the files that are written. */
  root?: string;
  out: Output;
}

export function spellingOf(client: string | undefined): ItemSpelling | undefined {
  return clientById(client)?.items;
}

/** Reports the keys that no writer has placed. */
export function reportRest({ fields, out }: Move, placed: readonly string[]): void {
  for (const key of Object.keys(fields).filter((own) => !placed.includes(own)))
    out.report([key], 'dropped', `${out.label} has no place for it.`);
}
