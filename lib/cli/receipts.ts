import * as z from 'zod/mini';
import type { FileWrite, Receipt } from '@/lib/core/export/plan-writes';
import { errorMessage } from '@/lib/core/document/wording';
import { CommandError, EXIT } from './exit';
import type { ProjectFolder } from './project-folder';

export const RECEIPTS_FILE = '.rolesmith/exported.json';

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
    }),
  ),
});

function parseReceipts(text: string | undefined): Receipt[] {
  const parsed = text === undefined ? undefined : receiptsSchema.safeParse(JSON.parse(text));
  if (parsed?.success === false) throw new Error('It is damaged, or a newer Rolesmith wrote it.');
  return parsed?.data.written ?? [];
}

/** The files that an export wrote whole, by the receipts' text that `read` gives. */
export function generatedPaths(read: () => string | undefined): Set<string> {
  try {
    const whole = parseReceipts(read()).filter(({ slot }) => slot.kind === 'file');
    return new Set(whole.map(({ path }) => path));
  } catch {
    // The next export reports the damage.
    return new Set();
  }
}

export function readReceipts(folder: ProjectFolder): Receipt[] {
  try {
    return parseReceipts(folder.read(RECEIPTS_FILE));
  } catch (error) {
    const advice = 'Restore it, or delete it and export with --force.';
    throw new CommandError(
      `${RECEIPTS_FILE} cannot be used: ${errorMessage(error)} ${advice}`,
      EXIT.fault,
    );
  }
}

/** One receipt to a line, in a fixed order, so that the file merges well. */
export function receiptsWrite(folder: ProjectFolder, receipts: readonly Receipt[]): FileWrite {
  const lines = [...new Set(receipts.map((receipt) => `    ${JSON.stringify(receipt)}`))].sort();
  const after =
    lines.length > 0
      ? `{\n  "version": 1,\n  "written": [\n${lines.join(',\n')}\n  ]\n}\n`
      : undefined;
  return { path: RECEIPTS_FILE, before: folder.read(RECEIPTS_FILE), after, shared: false };
}
