// Says who is writing into a folder, and how far that has got, for whoever comes after a crash.

import { readFileSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, relative, resolve } from 'node:path';
import * as z from 'zod/mini';
import { commitDraft, discardDraft, hasDraft, replaceFile } from './drafts';

export const JOURNAL_FILE = '.rolesmith-writing';

const journalSchema = z.object({
  pid: z.number(),
  host: z.string(),
  /** From the folder. */
  files: z.array(z.string()),
  /** Every draft is written, so the change is to be finished rather than dropped. */
  isDrafted: z.boolean(),
});

function readJournal(folder: string): z.infer<typeof journalSchema> | undefined {
  try {
    return journalSchema.parse(JSON.parse(readFileSync(join(folder, JOURNAL_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeJournal(folder: string, files: readonly string[], isDrafted: boolean): void {
  const journal = {
    pid: process.pid,
    host: hostname(),
    files: files.map((file) => relative(folder, file)),
    isDrafted,
  };
  replaceFile({ file: join(folder, JOURNAL_FILE), content: JSON.stringify(journal) });
}

export function removeJournal(folder: string): void {
  rmSync(join(folder, JOURNAL_FILE), { force: true });
}

export function hasWriterDied(folder: string): boolean {
  const journal = readJournal(folder);
  if (journal?.host !== hostname()) return false;
  try {
    return !process.kill(journal.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Finishes or drops a change that was interrupted. A file that was edited since keeps its edit. */
export function recover(folder: string): void {
  const { files = [], isDrafted } = readJournal(folder) ?? {};
  const timeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const interrupted = timeOf(join(folder, JOURNAL_FILE));
  for (const file of files.map((path) => resolve(folder, path)).filter(hasDraft)) {
    if (isDrafted && timeOf(file) <= interrupted) commitDraft(file);
    else discardDraft(file);
  }
}
