// A folder's own files are those that are reached without a link. Only they are read and saved.
import { lstatSync, readFileSync, statSync, type Stats } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { LARGEST_FILE, leadsStraightDown, TOO_LARGE } from '@/lib/backends/folder/disk/disk';
import type { ProjectFolder } from '../project-folder';

export const LEADS_OUT = 'It is a link that leads out of the folder.';

export function isPlainPath(path: string): boolean {
  return !isAbsolute(path) && leadsStraightDown(path.replaceAll(sep, '/'));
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
