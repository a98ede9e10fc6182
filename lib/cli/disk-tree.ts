import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SavedAs } from '@/lib/core/document/decode';
import { baseName, folderOf } from '@/lib/core/document/file-path';
import { foldersAbove } from '@/lib/core/formats/folders';
import { decodeText, type FileTree, type TreeEntry } from '@/lib/core/workspace/file-tree';
import { readUpTo, realOrGiven, tryStat } from './disk';
import { runGitSync } from './folder/git';
import { isWithin } from './project-folder';

const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR'];

/** The paths that git tracks although a pattern ignores them, and the folders that hold them. */
export function trackedButIgnored(root: string): Set<string> {
  const listing = runGitSync(root, [
    'ls-files',
    '-z',
    '--cached',
    '--ignored',
    '--exclude-standard',
  ]);
  return new Set(listing.split('\0').flatMap((path) => [path, ...foldersAbove(path)]));
}

/** Node.js lists such a name with U+FFFD in it, and then finds no file of that name. */
export function checkName(path: string): void {
  if (path.includes('\uFFFD')) throw new Error('Its name is not UTF-8. Rename it.');
}

/** Several clients' folders may lead to one. Past this many, links are taken to go in circles. */
const MOST_LINKS_TO_A_FOLDER = 8;

/** A folder on disk. Links are followed. */
export class DiskTree implements FileTree {
  readonly isComplete = true;
  private readonly realFolders = new Map<string, string>();
  private readonly links = new Set<string>();
  private readonly followed = new Map<string, number>();
  private readonly encodings = new Map<string, SavedAs>();
  private tracked?: Set<string>;

  constructor(private readonly root: string) {}

  list(folder: string): TreeEntry[] {
    const entries = readdirSync(join(this.root, folder), { withFileTypes: true });
    return entries.flatMap((entry) => {
      const { name } = entry;
      if (entry.isSymbolicLink()) return this.follow(folder, name);
      return entry.isDirectory() || entry.isFile() ? [{ name, isFolder: entry.isDirectory() }] : [];
    });
  }

  read(path: string): string | undefined {
    try {
      const { text, ...savedAs } = decodeText(readUpTo(join(this.root, path)));
      if (savedAs.encoding !== 'utf-8') this.encodings.set(path, savedAs);
      return text;
    } catch (error) {
      const isAbsent = NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? '');
      if (isAbsent) checkName(path);
      if (isAbsent && !this.links.has(path)) return undefined;
      throw isAbsent ? new Error('It is a link that leads nowhere.') : error;
    }
  }

  exists(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  encodingOf(path: string): SavedAs | undefined {
    return this.encodings.get(path);
  }

  isTracked(path: string): boolean {
    return (this.tracked ??= trackedButIgnored(this.root)).has(path);
  }

  /** Where a file or folder really is, with every link followed. */
  realPathOf(path: string): string {
    if (this.links.has(path) || path === '' || path.endsWith('/')) {
      if (!this.realFolders.has(path))
        this.realFolders.set(path, realOrGiven(join(this.root, path)));
      return this.realFolders.get(path) ?? path;
    }
    return join(this.realPathOf(folderOf(path)), baseName(path));
  }

  private follow(folder: string, name: string): TreeEntry[] {
    this.links.add(folder + name);
    const real = this.realPathOf(folder + name);
    const stats = tryStat(real);
    if (!stats?.isDirectory()) return !stats || stats.isFile() ? [{ name, isFolder: false }] : [];

    const visits = this.followed.get(real) ?? 0;
    this.followed.set(real, visits + 1);
    const isAbove = foldersAbove(folder).some((above) => isWithin(real, this.realPathOf(above)));
    return visits < MOST_LINKS_TO_A_FOLDER && !isAbove ? [{ name, isFolder: true }] : [];
  }
}
