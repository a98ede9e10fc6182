import type { Stats } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import type { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import { isSupportFile } from '@/lib/core/clients/formats';
import { errorMessage } from '@/lib/core/document/wording';
import { isWorthReading } from '@/lib/core/workspace/candidates';
import { printLines } from '../output';
import { JOURNAL_FILE } from '../writing/journal';
import { NodeDisk } from './node-disk';
import { isPlainPath } from './own-files';

export interface Watch {
  close(): Promise<void>;
}

// Editors and git write a file in steps, and for a moment it is missing or empty.
const SETTLE_MS = 80;
const EVERYTHING = '';

/** Keeps `workspace` in step with the disk. */
export async function watchFolder(workspace: FolderFiles<NodeDisk>): Promise<Watch> {
  const { root } = workspace.disk.folder;
  workspace.scan();
  const pathOf = (file: string): string => relative(root, file).split(sep).join('/');
  const timers = new Map<string, NodeJS.Timeout>();
  const readSoon = (path: string): void => {
    const read = (): void => {
      timers.delete(path);
      if (path === EVERYTHING) workspace.scan();
      else workspace.refresh(path);
      workspace.settle();
    };
    clearTimeout(timers.get(path));
    timers.set(path, setTimeout(read, SETTLE_MS));
  };
  const onFile = (file: string): void => {
    const path = pathOf(file);
    // Any other file may bring itself in, or change what counts.
    if (workspace.files.has(path) && !isSupportFile(path)) readSoon(path);
    else if (isWorthReading(path) && !workspace.isSkipped(path)) readSoon(EVERYTHING);
  };
  const ignored = (file: string, stats?: Stats): boolean => {
    if (pathOf(file) === '') return false;
    // The lock comes and goes with every save.
    if (pathOf(file).startsWith(JOURNAL_FILE)) return true;
    const isOther =
      workspace.isSkipped(pathOf(file)) ||
      (stats?.isFile() === true &&
        !isWorthReading(pathOf(file)) &&
        !workspace.files.has(pathOf(file)));
    return !isPlainPath(pathOf(file)) || isOther || stats?.isSymbolicLink() === true;
  };

  const watcher = watch(root, {
    ignored,
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
  });
  watcher.on('all', (event, file) => (event.endsWith('Dir') ? readSoon(EVERYTHING) : onFile(file)));
  // Chokidar can lose a file that is replaced twice in quick succession. Its folder still reports it.
  watcher.on('raw', (_, name: string | null, details) => {
    const { watchedPath } = details as { watchedPath?: string };
    if (name && watchedPath && basename(watchedPath) !== name) onFile(join(watchedPath, name));
  });
  let hasWarned = false;
  watcher.on('error', (error) => {
    const warning = `warning: Changes on disk may take a while to show: ${errorMessage(error)}`;
    if (!hasWarned) printLines([warning], process.stderr);
    hasWarned = true;
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  // A page may have opened meanwhile, and what changed since then went unheard.
  workspace.scan();
  return watcher;
}
