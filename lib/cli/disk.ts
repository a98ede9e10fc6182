import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { resolve, sep } from 'node:path';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { errorMessage } from '@/lib/core/document/wording';
import { CommandError, EXIT } from './exit';

export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** What a PATH of the command line is. One that does not exist makes the call wrong. */
export function statOfPath(path: string): Stats {
  const stats = tryStat(path);
  if (!stats) throw new CommandError(`There is no file or folder ${path}.`, EXIT.wrongCall);
  return stats;
}

export function realOrGiven(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

export function withSlashes(path: string): string {
  return path.split(sep).join('/');
}

const chunk = Buffer.alloc(64 * 1024);

/** Undefined once there is over `most`. A pipe or a device states no size, and may never end. */
function readAll(descriptor: number, most: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  for (let total = 0; total <= most;) {
    const length = readSync(descriptor, chunk);
    if (length === 0) return Buffer.concat(chunks);
    if (length === chunk.length && fstatSync(descriptor).size > most) break;
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  return undefined;
}

/** Throws, saying why, if the bytes cannot be had. */
export function readUpTo(path: string, most: number = LIMITS.workspaceBytes): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = readAll(descriptor, most);
    if (bytes) return bytes;
  } finally {
    closeSync(descriptor);
  }
  throw new Error(
    `It would take the workspace past its limit of ${formatBytes(LIMITS.workspaceBytes)}.`,
  );
}

/** A file's bytes, or the reason why they cannot be had. */
export function readBytes(path: string): Uint8Array | Error {
  try {
    return readUpTo(path);
  } catch (error) {
    return new Error(`This cannot be read: ${errorMessage(error)}`);
  }
}
