// The one way in which commands change files on a user's disk.

import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { lockSync } from 'proper-lockfile';
import { CommandError, EXIT } from '../exit';
import { explainDiskError } from './disk-error';
import {
  commitDraft,
  discardDraft,
  removeEmptyFolders,
  replaceFile,
  writeDraft,
  type DiskWrite,
} from './drafts';
import { hasWriterDied, JOURNAL_FILE, recover, removeJournal, writeJournal } from './journal';

const LONGEST_WAIT_MS = 120_000;
const RETRY_MS = 50;
/** Work under the lock is synchronous, and so cannot keep the lock fresh. */
const STALE_MS = 10 * 60_000;

const held = new Set<string>();

function failure(
  file: string,
  error: unknown,
  outcome: string = 'No file was changed.',
): CommandError {
  const reason = explainDiskError(error).replace(/\.?$/, '.');
  const shown = relative('.', file).startsWith('..') ? file : relative('.', file) || '.';
  return new CommandError(`Cannot write ${shown}: ${reason} ${outcome}`, EXIT.fault);
}

/** Returns the way to release it. */
function lock(folder: string): () => void {
  const lockfilePath = join(folder, `${JOURNAL_FILE}.lock`);
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += RETRY_MS) {
    try {
      mkdirSync(folder, { recursive: true });
      const stale = hasWriterDied(folder) ? 2000 : STALE_MS;
      return lockSync(folder, { lockfilePath, stale, realpath: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  throw new Error(`Another Rolesmith is writing there. If none is, remove ${lockfilePath}`);
}

function nearestExisting(folder: string): string {
  return existsSync(folder) ? folder : nearestExisting(dirname(folder));
}

/** Keeps other writers out of a folder, for work that reads it and then writes. */
export function withLock<Result>(folder: string, work: () => Result): Result {
  if (held.has(folder)) return work();
  const existing = nearestExisting(folder);
  let release: (() => void) | undefined;
  try {
    try {
      release = lock(folder);
      recover(folder);
      writeJournal(folder, [], false);
    } catch (error) {
      throw failure(folder, error);
    }
    held.add(folder);
    return work();
  } finally {
    if (held.delete(folder)) removeJournal(folder);
    release?.();
    removeEmptyFolders(folder, existing);
  }
}

function undo(done: readonly DiskWrite[]): string | undefined {
  const stuck = done.filter((write) => {
    try {
      replaceFile(write);
      return false;
    } catch {
      return true;
    }
  });
  return stuck.length > 0
    ? `These stay changed: ${stuck.map(({ file }) => file).join(', ')}.`
    : undefined;
}

function writeLocked(folder: string, writes: readonly DiskWrite[]): void {
  const files = writes.map(({ file }) => file);
  const done: DiskWrite[] = [];
  let current = join(folder, JOURNAL_FILE);
  try {
    writeJournal(folder, files, false);
    for (const write of writes) {
      current = write.file;
      writeDraft(write);
    }
    writeJournal(folder, files, true);
    for (const write of writes) {
      current = write.file;
      const newMode = statSync(current, { throwIfNoEntry: false })?.mode;
      const content = newMode === undefined ? undefined : readFileSync(current);
      commitDraft(current, write.content === undefined);
      done.push({ file: current, content, newMode });
    }
  } catch (error) {
    files.forEach(discardDraft);
    const outcome = undo(done);
    for (const file of files) removeEmptyFolders(dirname(file), folder);
    throw failure(current, error, outcome);
  }
  for (const { file, content } of writes)
    if (content === undefined) removeEmptyFolders(dirname(file), folder);
}

/** Makes all the changes, or none. `folder` is the one that is locked. */
export function writeFiles(folder: string, writes: readonly DiskWrite[]): void {
  if (writes.length > 0) withLock(folder, () => writeLocked(folder, writes));
}
