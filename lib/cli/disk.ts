import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join, normalize, sep } from 'node:path';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { errorMessage } from '@/lib/core/document/wording';
import { CommandError, EXIT } from './exit';

const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);

export interface FoundFile {
  /** With forward slashes on every system. */
  path: string;
  /** Named on the command line, rather than found in a folder. */
  named: boolean;
  /** Set for a folder or link that could not be looked into. */
  failure?: string;
}

function attempt<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (error) {
    return new Error(errorMessage(error));
  }
}

/** Finds files under paths, each once however many links lead to it. */
export class FileFinder {
  private readonly seen = new Set<string>();

  find(paths: readonly string[]): FoundFile[] {
    const stats = paths.map((path): [string, Stats] => {
      const found = attempt(() => statSync(path));
      if (found instanceof Error)
        throw new CommandError(`There is no file or folder ${path}.`, EXIT.wrongCall);
      return [normalize(path), found];
    });
    // Files go first, so that one which is named and also lies in a named folder counts as named.
    stats.sort(([, a], [, b]) => Number(a.isDirectory()) - Number(b.isDirectory()));
    return stats.flatMap(([path]) => this.visit(path, Infinity, true));
  }

  /** The files directly in a folder that have not been found yet. */
  beside(folder: string): FoundFile[] {
    return this.visit(normalize(folder), 1, false);
  }

  private visit(path: string, depth: number, named: boolean): FoundFile[] {
    const file = { path: path.split(sep).join('/'), named };
    const found = attempt(() => ({ stats: statSync(path), real: realpathSync.native(path) }));
    if (found instanceof Error) return [{ ...file, failure: found.message }];
    const isFolder = found.stats.isDirectory();
    if (this.seen.has(found.real) || (isFolder && depth === 0)) return [];
    this.seen.add(found.real);
    if (!isFolder) return found.stats.isFile() || named ? [file] : [];

    const names = attempt(() => readdirSync(path));
    if (names instanceof Error) return [{ ...file, named: true, failure: names.message }];
    return names
      .filter((name) => !SKIPPED_FOLDERS.has(name))
      .sort()
      .flatMap((name) => this.visit(join(path, name), depth - 1, false));
  }
}

const CHUNK_BYTES = 64 * 1024;

/** A pipe or a device states no size, and may never end. Undefined once it has given over `most`. */
function readStream(path: string, most: number): Uint8Array | undefined {
  const descriptor = openSync(path, 'r');
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const chunks: Uint8Array[] = [];
  try {
    for (let total = 0; total <= most;) {
      const length = readSync(descriptor, buffer);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

function readUpTo(path: string, most: number): Uint8Array | undefined {
  const stats = statSync(path);
  if (!stats.isFile()) return readStream(path, most);
  return stats.size <= most ? readFileSync(path) : undefined;
}

/** A file's bytes, or the reason why they cannot be had. `room` is what the workspace has left. */
export function readBytes(
  { path, failure }: FoundFile,
  room: number = LIMITS.workspaceBytes,
): Uint8Array | string {
  const bytes = attempt(() => {
    if (failure) throw new Error(failure);
    const read = readUpTo(path, room);
    if (read) return read;
    throw new Error(
      `it would take the workspace past its limit of ${formatBytes(LIMITS.workspaceBytes)}`,
    );
  });
  return bytes instanceof Error ? `This cannot be read: ${bytes.message}.` : bytes;
}
