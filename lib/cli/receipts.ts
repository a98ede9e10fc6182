import { errorMessage } from '@/lib/core/document/wording';
import type { FileWrite } from '@/lib/core/export/plan-writes';
import {
  parseReceipts,
  RECEIPTS_FILE,
  receiptsText,
  type Receipt,
} from '@/lib/core/receipts/receipts';
import { CommandError, EXIT } from './exit';
import type { ProjectFolder } from './project-folder';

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

export function receiptsWrite(folder: ProjectFolder, receipts: readonly Receipt[]): FileWrite {
  const [before, after] = [folder.read(RECEIPTS_FILE), receiptsText(receipts)];
  return { path: RECEIPTS_FILE, before, after, shared: false };
}
