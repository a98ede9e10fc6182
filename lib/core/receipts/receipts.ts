import * as z from 'zod/mini';
import { withoutBom } from '../document/decode';
import { groupBy } from '../document/grouping';
import type { Slot } from './slots';

export const RECEIPTS_FILE = '.rolesmith/exported.json';

/** A note that Rolesmith wrote something, by which it later tells its own work from the user's. */
export interface Receipt {
  path: string;
  slot: Slot;
  fingerprint: string;
  role: string;
  target: string;
  /** The file that the role came from. */
  source?: string;
  /** A person wrote it first. An export keeps its spelling, and never removes it. */
  adopted?: boolean;
}

const at = z.array(z.union([z.string(), z.number()]));

const receiptsSchema = z.object({
  version: z.literal(1),
  written: z.array(
    z.object({
      path: z.string(),
      slot: z.union([
        z.object({ kind: z.literal('file') }),
        z.object({ kind: z.literal('section'), id: z.string() }),
        z.object({ kind: z.literal('key'), at }),
        z.object({
          kind: z.literal('item'),
          at,
          identity: z.optional(z.string()),
          name: z.string(),
        }),
      ]),
      fingerprint: z.string(),
      role: z.string(),
      target: z.string(),
      source: z.optional(z.string()),
      adopted: z.optional(z.boolean()),
    }),
  ),
});

/** Throws if the text is no list of receipts. */
export function parseReceipts(text: string | undefined): Receipt[] {
  const parsed =
    text === undefined ? undefined : receiptsSchema.safeParse(JSON.parse(withoutBom(text)));
  if (parsed?.success === false) throw new Error('It is damaged, or a newer Rolesmith wrote it.');
  return parsed?.data.written ?? [];
}

/** The receipts of each path. Damaged ones count as none here, and the next export reports them. */
export function receiptsByPath(text: string | undefined): Map<string, Receipt[]> {
  try {
    return groupByPath(parseReceipts(text));
  } catch {
    return new Map();
  }
}

export function groupByPath<Item extends { path: string }>(
  items: readonly Item[],
): Map<string, Item[]> {
  return groupBy(items, ({ path }) => path);
}

/** One receipt to a line, in a fixed order, so that the file merges well. Undefined if there is none. */
export function receiptsText(receipts: readonly Receipt[]): string | undefined {
  const lines = receipts.map(({ path, slot, fingerprint, role, target, source, adopted }) => {
    return `    ${JSON.stringify({ path, slot, fingerprint, role, target, source, adopted })}`;
  });
  if (lines.length === 0) return undefined;
  return `{\n  "version": 1,\n  "written": [\n${[...new Set(lines)].sort().join(',\n')}\n  ]\n}\n`;
}
