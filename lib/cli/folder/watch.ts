import type { Stats } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { errorMessage } from '@/lib/core/document/wording';
import { isManifestPath } from '@/lib/core/kinds/kinds';
import { printLines } from '../output';
import { RECEIPTS_FILE } from '../receipts';
import type { Manifests } from './manifests';
import { isPlainPath } from './own-files';

export interface Watch {
  close(): Promise<void>;
}

// Editors and git write a file in steps, and for a moment it is missing or empty.
const SETTLE_MS = 80;
const EVERYTHING = '';

/** Keeps `manifests` in step with the disk. */
export async function watchFolder(manifests: Manifests): Promise<Watch> {
  const { root } = manifests.folder;
  const pathOf = (file: string): string => relative(root, file).split(sep).join('/');
  const timers = new Map<string, NodeJS.Timeout>();
  const readSoon = (path: string): void => {
    const read = (): void => {
      timers.delete(path);
      if (path === EVERYTHING) manifests.scan();
      else manifests.refresh(path);
    };
    clearTimeout(timers.get(path));
    timers.set(path, setTimeout(read, SETTLE_MS));
  };
  const onFile = (file: string): void => {
    const path = pathOf(file);
    if (path === RECEIPTS_FILE) readSoon(EVERYTHING);
    else if (isManifestPath(path)) readSoon(path);
  };
  const ignored = (file: string, stats?: Stats): boolean => {
    if (pathOf(file) === '') return false;
    const isOther = stats?.isFile() === true && !isManifestPath(file);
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
  return watcher;
}
