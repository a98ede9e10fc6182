import { deepEqual } from 'fast-equals';
import { claimOf } from '@/lib/core/clients/formats';
import { AGENTS_FILE } from '@/lib/core/formats/agents-file-name';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import type { Neighbours } from '@/lib/core/formats/format';
import { holdsRoles, isManifestPath } from '@/lib/core/kinds/kinds';
import type { Attachment } from '@/lib/core/language/place';
import type { Survey } from '@/lib/core/language/set-up/survey';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import { namedIn } from '@/lib/core/workspace/attach-files';
import { neighboursIn, tryReading, type FileFault } from '@/lib/core/workspace/file-tree';
import { findFiles, type FoundFiles } from '@/lib/core/workspace/find-files';
import type { Disk } from './disk';

/** The files of a folder that make up its workspace, as last read, and when each changed. */
export class FolderFiles<OwnDisk extends Disk = Disk> {
  readonly files = new Map<string, string>();
  readonly listeners = new Set<() => void>();
  /** Those of the files that the designer deleted, for when that is undone. */
  readonly lastModes = new Map<string, number | undefined>();
  revision = 0;
  /** What should count and cannot be read, and what looks like an agent and does not count. */
  unread: FileFault[] = [];
  leftOut: FileFault[] = [];
  survey: Survey = {};
  private attached: ReadonlyMap<string, Attachment> = new Map();
  private skippedFolders: string[] = [];
  private isSurveyStale = false;

  private readonly changedAt = new Map<string, number>();
  /** What the designer saved stays in the workspace, even where git ignores it. */
  private readonly saved = new Set<string>();

  constructor(readonly disk: OwnDisk) {}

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
  search(): FoundFiles {
    this.disk.restart();
    return findFiles(this.disk, {
      keeps: (path) => this.files.has(path) && !this.attached.has(path),
    });
  }

  /** Takes in what a search finds. */
  scan(): void {
    this.isSurveyStale = false;
    const found = this.search();
    this.attached = found.attached;
    for (const path of this.saved) {
      const text = found.files.has(path) ? undefined : tryReading(this.disk, path);
      if (text !== undefined) found.files.set(path, text);
    }
    for (const path of new Set([...this.files.keys(), ...found.files.keys()]))
      this.note(path, found.files.get(path));

    const unread = [...found.unreadable, ...this.disk.links].map(({ path, reason }) => ({
      path: path || './',
      reason,
    }));
    const { survey = {} } = found;
    if (!deepEqual([unread, found.leftOut, survey], [this.unread, this.leftOut, this.survey]))
      this.announce();
    this.survey = survey;
    [this.unread, this.leftOut, this.skippedFolders] = [
      unread,
      found.leftOut,
      found.skippedFolders,
    ];
  }

  /** Reads one file again. One that is new to the workspace joins it if it plainly belongs. */
  refresh(path: string): void {
    this.disk.forget(path);
    const text = tryReading(this.disk, path);
    const belongs =
      this.files.has(path) ||
      this.saved.has(path) ||
      (text !== undefined && this.plainlyCounts(path, text));
    const before = this.files.get(path);
    if (!belongs || text === before) return;
    this.note(path, text);
    // What it names now may bring files in, or be missing.
    const namesOthers =
      text === undefined || !deepEqual(this.namesIn(path, before), this.namesIn(path, text));
    if (namesOthers || path === CONFIGURATION_FILE) this.isSurveyStale = true;
  }

  /** After a batch of changes. */
  settle(): void {
    if (this.isSurveyStale) this.scan();
  }

  /** Whether a file would count by its own path and text, beside those that are `coming` with it. */
  plainlyCounts(
    path: string,
    text: string,
    coming: ReadonlyMap<string, string> = new Map(),
  ): boolean {
    if (
      [RECEIPTS_FILE, AGENTS_FILE, CONFIGURATION_FILE].includes(path) ||
      claimOf(path, this.neighbours(coming))
    )
      return true;
    return isManifestPath(path) && holdsRoles(path, text);
  }

  private neighbours(coming: ReadonlyMap<string, string> = new Map()): Neighbours {
    return neighboursIn({
      list: () => [],
      read: (path) => coming.get(path) ?? this.files.get(path),
    });
  }

  private namesIn(path: string, text: string = ''): unknown {
    const { needs, patterns } = namedIn(
      path,
      text,
      this.neighbours(new Map([[path, text]])),
      this.attached.get(path),
    );
    return [needs.map(({ target }) => target), patterns];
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
