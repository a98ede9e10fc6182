import { deepEqual } from 'fast-equals';
import { claimOf } from '@/lib/core/clients/formats';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { holdsRoles, isManifestPath } from '@/lib/core/kinds/kinds';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import { tryReading, type FileFault } from '@/lib/core/workspace/file-tree';
import { findFiles } from '@/lib/core/workspace/find-files';
import type { ProjectFolder } from '../project-folder';
import { FolderTree } from './folder-tree';
import { entryAt } from './own-files';

/** The files of a folder that make up its workspace, as last read, and when each changed. */
export class FolderFiles {
  readonly files = new Map<string, string>();
  readonly listeners = new Set<() => void>();
  revision = 0;
  /** What should count and cannot be read, and what looks like an agent and does not count. */
  unread: FileFault[] = [];
  leftOut: FileFault[] = [];
  private skippedFolders: string[] = [];
  private readonly tree: FolderTree;
  private readonly changedAt = new Map<string, number>();
  /** What the designer saved stays in the workspace, even where git ignores it. */
  private readonly saved = new Set<string>();

  constructor(readonly folder: ProjectFolder) {
    this.tree = new FolderTree(folder);
  }

  changedSince(revision: number): string[] {
    return [...this.changedAt].filter(([, at]) => at > revision).map(([path]) => path);
  }

  hasEverHeld(path: string): boolean {
    return this.changedAt.has(path);
  }

  /** Whether a path lies where no search goes. */
  isSkipped(path: string): boolean {
    return this.skippedFolders.some((folder) => `${path}/`.startsWith(folder));
  }

  /** A file stays in the workspace whatever its text comes to be, broken or empty. */
  scan(): void {
    this.tree.restart();
    const found = findFiles(this.tree, { keeps: (path) => this.files.has(path) });
    for (const path of this.saved) {
      const text = found.files.has(path) ? undefined : tryReading(this.tree, path);
      if (text !== undefined) found.files.set(path, text);
    }
    for (const path of new Set([...this.files.keys(), ...found.files.keys()]))
      this.note(path, found.files.get(path));

    const faults = found.configuration.problems.map(({ file, line, message }) => ({
      path: file,
      reason: `Line ${line}: ${message}`,
    }));
    const unread = [...faults, ...found.unreadable, ...this.tree.links].map(({ path, reason }) => ({
      path: path || './',
      reason,
    }));
    if (!deepEqual([unread, found.leftOut], [this.unread, this.leftOut])) this.announce();
    [this.unread, this.leftOut, this.skippedFolders] = [
      unread,
      found.leftOut,
      found.skippedFolders,
    ];
  }

  /** Reads one file again. One that is new to the workspace joins it if it plainly belongs. */
  refresh(path: string): void {
    this.tree.forget(path);
    const text = tryReading(this.tree, path);
    const belongs =
      this.files.has(path) ||
      this.saved.has(path) ||
      (text !== undefined && plainlyCounts(path, text));
    if (belongs) this.note(path, text);
    if (belongs && text === undefined && entryAt(this.folder, path)) this.scan();
  }

  noteSaved(path: string): void {
    this.saved.add(path);
    this.refresh(path);
  }

  private note(path: string, text: string | undefined): void {
    if (text === this.files.get(path)) return;
    if (text === undefined) this.files.delete(path);
    else this.files.set(path, text);
    this.announce();
    this.changedAt.set(path, this.revision);
  }

  private announce(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}

/** Whether a file would count by its own path and text. */
export function plainlyCounts(path: string, text: string): boolean {
  if (path === RECEIPTS_FILE || claimOf(path, NO_NEIGHBOURS)) return true;
  return isManifestPath(path) && holdsRoles(path, text);
}
