// A folder's own files are those that are reached without a link. Only they are read and saved.
import { lstatSync, readFileSync, statSync, type Stats } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { errorMessage } from '@/lib/core/document/wording';
import { isIgnoredFolder } from '@/lib/core/workspace/candidates';
import type { ProjectFolder } from '../project-folder';

/** One file may hold many documents. */
export const LARGEST_FILE = 16 * LIMITS.documentBytes;
export const TOO_LARGE = `It is over the limit of ${formatBytes(LARGEST_FILE)} for a file.`;
export const LEADS_OUT = 'It is a link that leads out of the folder.';

const DISK_ERRORS: Record<string, string> = {
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  ENOENT: 'There is no such file or folder.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
  ENAMETOOLONG: 'Its name is too long.',
};

export function explainDiskError(error: unknown): string {
  return DISK_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? errorMessage(error);
}

/** By its spelling alone: it leads straight down, and not into .git or node_modules. */
export function isPlainPath(path: string): boolean {
  const isPlain = (part: string): boolean =>
    !/^\.{0,2}$|\0/.test(part) && !isIgnoredFolder(part) && !isIgnoredFolder(part.toLowerCase());
  return !isAbsolute(path) && path.replaceAll(sep, '/').split('/').every(isPlain);
}

export function isOwnPath(folder: ProjectFolder, path: string): boolean {
  if (!isPlainPath(path)) return false;
  try {
    return folder.locate(dirname(path)) === dirname(join(folder.root, path));
  } catch {
    return false;
  }
}

/** What stands at a path. A link is described, not followed. */
export function entryAt(folder: ProjectFolder, path: string): Stats | undefined {
  if (!isOwnPath(folder, path)) return undefined;
  return lstatSync(join(folder.root, path), { throwIfNoEntry: false });
}

export function leadsOut(folder: ProjectFolder, path: string): boolean {
  try {
    folder.locate(path);
    return false;
  } catch {
    return true;
  }
}

export function isLinkedFolder(folder: ProjectFolder, path: string): boolean {
  try {
    return statSync(join(folder.root, path)).isDirectory();
  } catch {
    return false;
  }
}

export function readOwnFile(folder: ProjectFolder, path: string): Buffer {
  const entry = entryAt(folder, path);
  if (!entry?.isFile()) throw new Error('It is not a file.');
  if (entry.size > LARGEST_FILE) throw new Error(TOO_LARGE);
  return readFileSync(join(folder.root, path));
}
