// A file's new state waits beside it, and then takes its place by a rename, so that it is never half
// written. The libraries for this make one `write` call, and take a short write for a whole one.

import {
  chmodSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { temporaryCopy } from '@/lib/core/document/shared-text';
import { isProgram } from '@/lib/core/export/download';

export interface DiskWrite {
  /** With every link followed. */
  file: string;
  /** Absent to delete the file. */
  content?: string | Uint8Array;
  /** For a file that does not exist yet. */
  newMode?: number;
}

const draftOf = (file: string): string => `${file}.rolesmith-new`;
const deletionOf = (file: string): string => `${file}.rolesmith-gone`;

export function hasDraft(file: string): boolean {
  return existsSync(draftOf(file)) || existsSync(deletionOf(file));
}

export function discardDraft(file: string): void {
  for (const path of [draftOf(file), deletionOf(file)]) if (existsSync(path)) rmSync(path);
}

export function writeDraft({ file, content, newMode }: DiskWrite): void {
  const earlier = statSync(file, { throwIfNoEntry: false });
  if (earlier && !earlier.isFile()) throw new Error('It is not a file.');
  if (!earlier) mkdirSync(dirname(file), { recursive: true });
  // `wx` does not follow a link that stands in the draft's place.
  if (content === undefined) return writeFileSync(deletionOf(file), '', { flag: 'wx' });

  const mode = earlier?.mode ?? newMode;
  const data = typeof content === 'string' ? temporaryCopy(content) : content;
  const usual = typeof data === 'string' && isProgram(data) ? 0o777 : undefined;
  // Text that replaces other text must have reached the disk before the rename does. With an encoding
  // Node.js makes no copy of the text, but also does not flush.
  const how = earlier ? { flush: true } : { encoding: 'utf8' as const };
  writeFileSync(draftOf(file), data, { flag: 'wx', mode: mode ?? usual, ...how });
  // The umask has taken bits away.
  if (mode !== undefined) chmodSync(draftOf(file), mode);
}

export function commitDraft(
  file: string,
  isDeletion: boolean = existsSync(deletionOf(file)),
): void {
  if (!isDeletion) return renameSync(draftOf(file), file);
  rmSync(file, { force: true });
  rmSync(deletionOf(file));
}

/** One file, whole or not at all. */
export function replaceFile(write: DiskWrite): void {
  discardDraft(write.file);
  try {
    writeDraft(write);
    commitDraft(write.file);
  } catch (error) {
    discardDraft(write.file);
    throw error;
  }
}

/** Removes `folder` and those above it, as far as they are empty and lie below `top`. */
export function removeEmptyFolders(folder: string, top: string): void {
  try {
    for (let current = folder; current.length > top.length; current = dirname(current))
      rmdirSync(current);
  } catch {
    // The first folder that still holds something ends the climb.
  }
}
