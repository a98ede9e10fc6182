import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Disk } from '@/lib/backends/folder/disk/disk';
import { claimOf } from '@/lib/core/clients/formats';
import type { DecodedText, SavedAs } from '@/lib/core/document/decode';
import { baseName } from '@/lib/core/document/file-path';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { isRolePath } from '@/lib/core/kinds/kinds';
import { inItemFolder, isClientFolder } from '@/lib/core/workspace/candidates';
import { decodeText, type FileFault, type TreeEntry } from '@/lib/core/workspace/file-tree';
import { checkName, trackedButIgnored } from '../disk-tree';
import type { ProjectFolder } from '../project-folder';
import { explainDiskError } from '../writing/disk-error';
import {
  entryAt,
  isLinkedFolder,
  isOwnPath,
  isPlainPath,
  LEADS_OUT,
  leadsOut,
  readOwnFile,
} from './own-files';

/** A served folder's own files. A file that has not changed is not read again. */
export class NodeDisk implements Disk {
  readonly isComplete = true;
  private targets: [link: string, target: string][] = [];

  links: FileFault[] = [];
  private readonly known = new Map<string, DecodedText & { stamp: string }>();
  private tracked?: Set<string>;

  constructor(readonly folder: ProjectFolder) {}

  restart(): void {
    this.links = [];
    this.targets = [];
    this.tracked = undefined;
  }

  list(prefix: string): TreeEntry[] {
    try {
      const entries = readdirSync(join(this.folder.root, prefix), { withFileTypes: true }).filter(
        ({ name }) => isPlainPath(name),
      );
      for (const link of entries.filter((entry) => entry.isSymbolicLink()))
        this.noteLink(prefix + link.name);
      return entries
        .filter((entry) => entry.isDirectory() || entry.isFile())
        .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
    } catch (error) {
      throw new Error(explainDiskError(error), { cause: error });
    }
  }

  read(path: string): string | undefined {
    try {
      const entry = entryAt(this.folder, path);
      if (!entry) checkName(path);
      if (!entry?.isFile()) return undefined;

      const stamp = [entry.ino, entry.size, entry.mtimeMs, entry.ctimeMs].join();
      const known = this.known.get(path);
      if (known?.stamp === stamp) return known.text;

      const decoded = decodeText(readOwnFile(this.folder, path));
      this.known.set(path, { stamp, ...decoded });
      return decoded.text;
    } catch (error) {
      throw new Error(explainDiskError(error), { cause: error });
    }
  }

  encodingOf(path: string): SavedAs | undefined {
    return this.known.get(path);
  }

  exists(path: string): boolean {
    return existsSync(join(this.folder.root, path));
  }

  aliases(): [link: string, target: string][] {
    return this.targets;
  }

  forget(path: string): void {
    this.known.delete(path);
  }

  isOwnPath(path: string): boolean {
    return isOwnPath(this.folder, path);
  }

  entryAt(path: string): ReturnType<Disk['entryAt']> {
    const entry = entryAt(this.folder, path);
    return entry && { isFile: entry.isFile(), mode: entry.mode };
  }

  bytesOf(path: string): Uint8Array {
    return readOwnFile(this.folder, path);
  }

  put(path: string, bytes: Uint8Array | undefined, newMode?: number): void {
    this.folder.put(path, bytes, newMode);
  }

  explain(error: unknown): string {
    return explainDiskError(error);
  }

  isTracked(path: string): boolean {
    return (this.tracked ??= trackedButIgnored(this.folder.root)).has(path);
  }

  private noteLink(path: string): void {
    const isFolder = isLinkedFolder(this.folder, path);
    const inner = isFolder ? `${path}/file` : path;
    const isClients = inItemFolder(inner) || isClientFolder(baseName(path));
    if (leadsOut(this.folder, path)) {
      if (isFolder || isClients || isRolePath(path)) this.links.push({ path, reason: LEADS_OUT });
    } else {
      const [target, end] = [this.folder.canonical(path), isFolder ? '/' : ''];
      this.targets.push([path + end, target + end]);
      // What another client's folder holds is edited there.
      const isShown = claimOf(target, NO_NEIGHBOURS) ?? target.split('/').some(isClientFolder);
      const isSkill = /(^|\/)\.\w+\/(skills|commands)(\/|$)/.test(path);
      const reason = 'It is a link, and only files that are reached without one are edited.';
      if (isClients || (isSkill && !isShown)) this.links.push({ path, reason });
    }
  }
}
