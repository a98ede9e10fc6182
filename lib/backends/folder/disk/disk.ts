import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { isIgnoredFolder } from '@/lib/core/workspace/candidates';
import type { FileFault, FileTree } from '@/lib/core/workspace/file-tree';

/** One file may hold many documents. */
export const LARGEST_FILE = 16 * LIMITS.documentBytes;
export const TOO_LARGE = `It is over the limit of ${formatBytes(LARGEST_FILE)} for a file.`;

/** By its spelling alone: it leads straight down, and not into .git or node_modules. */
export function leadsStraightDown(path: string): boolean {
  const isPlain = (part: string): boolean =>
    !/^\.{0,2}$|\0/.test(part) && !isIgnoredFolder(part) && !isIgnoredFolder(part.toLowerCase());
  return path.split('/').every(isPlain);
}

/** A folder's own files, as Node.js or a browser gets at them. */
export interface Disk extends FileTree {
  /** The links that the last search passed over, and that someone could miss. */
  readonly links: readonly FileFault[];
  /** Before each search. */
  restart(): void;
  /** The next `read` of the file must be a fresh one. */
  forget(path: string): void;
  isOwnPath(path: string): boolean;
  entryAt(path: string): { isFile: boolean; mode?: number } | undefined;
  bytesOf(path: string): Uint8Array;
  /** Without bytes, it deletes the file. `newMode` is for a new one. */
  put(path: string, bytes: Uint8Array | undefined, newMode?: number): void;
  /** A failure, in words for the user. */
  explain(error: unknown): string;
}
