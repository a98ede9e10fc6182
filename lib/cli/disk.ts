import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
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

/** A file's bytes, or the reason why they cannot be had. */
export function readBytes({ path, failure }: FoundFile): Uint8Array | string {
  const bytes = attempt(() => {
    if (failure) throw new Error(failure);
    if (statSync(path).size <= LIMITS.workspaceBytes) return readFileSync(path);
    throw new Error(
      `it is over the limit of ${formatBytes(LIMITS.workspaceBytes)} for a workspace`,
    );
  });
  return bytes instanceof Error ? `This cannot be read: ${bytes.message}.` : bytes;
}
