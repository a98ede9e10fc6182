import { deepEqual } from 'fast-equals';
import { decode } from '@/lib/core/document/decode';
import { LIMITS } from '@/lib/core/document/limits';
import { holdsRoles, isManifestPath, isRolePath } from '@/lib/core/kinds/kinds';
import { overLimitMessage } from '@/lib/core/language/workspace-limits';
import type { FileFault } from '@/lib/server/folder-protocol';
import type { ProjectFolder } from '../project-folder';
import { generatedPaths, RECEIPTS_FILE } from '../receipts';
import {
  entryAt,
  explainDiskError,
  isLinkedFolder,
  LEADS_OUT,
  leadsOut,
  listFolder,
  readOwnFile,
} from './own-files';

export const NOT_TEXT = 'It is not a text file. Save it as UTF-8.';

/** The files of a folder that make up its workspace, as last read, and when each changed. */
export class Manifests {
  readonly files = new Map<string, string>();
  readonly listeners = new Set<() => void>();
  revision = 0;
  /** What an export wrote is no input, even where it is a manifest. */
  generated = new Set<string>();
  private readonly changedAt = new Map<string, number>();
  /** Spares a scan the reading of files that have not changed. */
  private readonly stamps = new Map<string, string>();
  private readonly fileFaults = new Map<string, string>();
  private folderFaults: FileFault[] = [];
  private characters = 0;

  constructor(readonly folder: ProjectFolder) {}

  /** What may hold roles but is left out. */
  get unread(): FileFault[] {
    const files = Array.from(this.fileFaults, ([path, reason]) => ({ path, reason }));
    return [...files, ...this.folderFaults];
  }

  changedSince(revision: number): string[] {
    return [...this.changedAt].filter(([, at]) => at > revision).map(([path]) => path);
  }

  hasEverHeld(path: string): boolean {
    return this.changedAt.has(path);
  }

  scan(): void {
    const generated = generatedPaths(() => this.folder.read(RECEIPTS_FILE));
    if (!deepEqual(generated, this.generated)) this.stamps.clear();
    this.generated = generated;

    const paths = new Set([...this.files.keys(), ...this.fileFaults.keys()]);
    const faults: FileFault[] = [];
    for (const { path, isLink, failure } of listFolder(this.folder)) {
      if (failure) faults.push({ path, reason: failure });
      else if (isManifestPath(path)) paths.add(path);
      else if (isLink && leadsOut(this.folder, path) && isLinkedFolder(this.folder, path))
        faults.push({ path, reason: LEADS_OUT });
    }
    for (const path of [...paths].sort()) this.update(path, this.files.has(path));
    if (!deepEqual(faults, this.folderFaults)) this.announce();
    this.folderFaults = faults;
  }

  /** Reads one file again. One that `belongs` stays whatever its text, broken or empty. */
  refresh(path: string, belongs: boolean = this.files.has(path)): void {
    this.stamps.delete(path);
    if (isManifestPath(path)) this.update(path, belongs);
  }

  private update(path: string, belongs: boolean): void {
    try {
      const entry = this.generated.has(path) ? undefined : entryAt(this.folder, path);
      if (entry?.isSymbolicLink() && leadsOut(this.folder, path)) throw new Error(LEADS_OUT);
      if (!entry?.isFile()) return this.note(path, {});

      const stamp = [entry.ino, entry.size, entry.mtimeMs, entry.ctimeMs].join();
      if (this.stamps.get(path) === stamp) return;
      this.note(path, this.read(path, belongs));
      if (!this.fileFaults.has(path)) this.stamps.set(path, stamp);
    } catch (error) {
      const isMissed = belongs || isRolePath(path) || this.fileFaults.has(path);
      this.note(path, isMissed ? { fault: explainDiskError(error) } : {});
    }
  }

  private read(path: string, belongs: boolean): { text?: string; fault?: string } {
    const text = decode(readOwnFile(this.folder, path))?.text;
    if (text === undefined) throw new Error(NOT_TEXT);
    if (belongs) return { text };
    if (!holdsRoles(path, text)) return {};
    if (this.files.size >= LIMITS.workspaceDocuments)
      return { fault: overLimitMessage('documents') };
    const fits = this.characters + text.length <= LIMITS.workspaceBytes;
    return fits ? { text } : { fault: overLimitMessage('bytes') };
  }

  private note(path: string, { text, fault }: { text?: string; fault?: string }): void {
    this.stamps.delete(path);
    if (fault !== this.fileFaults.get(path)) this.announce();
    if (fault === undefined) this.fileFaults.delete(path);
    else this.fileFaults.set(path, fault);

    const earlier = this.files.get(path);
    if (text === earlier) return;
    this.characters += (text?.length ?? 0) - (earlier?.length ?? 0);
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
