import { deepEqual } from 'fast-equals';
import { baseName, folderOf } from '@/lib/core/document/file-path';
import { quote } from '@/lib/core/document/wording';
import { decodeText, type TreeEntry } from '@/lib/core/workspace/file-tree';
import { LARGEST_FILE, leadsStraightDown, TOO_LARGE, type Disk } from '../disk/disk';
import { explainHandleError, Handles } from './handles';

interface Copy {
  /** Its time and size. Absent if there is no such file. */
  stamp?: string;
  bytes: Uint8Array | Error;
  text?: string;
}

function stampOf(file: File | undefined): string | undefined {
  return file && `${file.lastModified} ${file.size}`;
}

/**
 * A folder that the browser has opened. The browser answers only later, and the code that searches and
 * saves needs answers at once. So this is a copy of what has been asked for: `load` fetches what it
 * lacks, and `flush` carries out what was put.
 */
export class PickedDisk implements Disk {
  readonly isComplete = true;
  readonly links = [];
  private readonly listings = new Map<string, TreeEntry[] | Error>();
  private readonly copies = new Map<string, Copy>();
  private readonly lacking = { folders: new Set<string>(), files: new Set<string>() };
  private puts: [path: string, bytes: Uint8Array | undefined][] = [];

  constructor(private readonly handles: Handles) {}

  get lacksSome(): boolean {
    return this.lacking.folders.size + this.lacking.files.size > 0;
  }

  /** Has these files and their folders fetched afresh by the next `load`. */
  want(paths: readonly string[]): void {
    for (const path of paths.filter(leadsStraightDown)) {
      this.lacking.files.add(path);
      this.lacking.folders.add(folderOf(path));
    }
  }

  async load(): Promise<void> {
    const [folders, files] = [[...this.lacking.folders], [...this.lacking.files]];
    this.lacking.folders.clear();
    this.lacking.files.clear();
    await Promise.all([
      ...folders.map(async (folder) => this.listings.set(folder, await this.listingOf(folder))),
      ...files.map(async (path) => this.copies.set(path, await this.copyOf(path))),
    ]);
  }

  /** Fetches what has changed on disk, and says whether anything has. */
  async catchUp(): Promise<boolean> {
    await Promise.all([
      ...Array.from(this.listings, async ([folder, known]) => {
        const listing = await this.listingOf(folder);
        const isSame =
          known instanceof Error ? listing instanceof Error : deepEqual(listing, known);
        if (!isSame) this.lacking.folders.add(folder);
      }),
      ...Array.from(this.copies, async ([path, { stamp }]) => {
        if (stampOf(await this.handles.fileAt(path).catch(() => undefined)) !== stamp)
          this.lacking.files.add(path);
      }),
    ]);
    const hasChanged = this.lacksSome;
    await this.load();
    return hasChanged;
  }

  /** In order, and no further than the first that fails, since a copy comes before the write that needs it. */
  async flush(): Promise<void> {
    const { puts } = this;
    this.puts = [];
    const paths = puts.map(([path]) => path);
    try {
      for (const [path, bytes] of puts) await this.carryOut(path, bytes);
    } finally {
      this.want(paths);
      await this.load();
    }
  }

  restart(): void {
    // It meets no links: the browser lists none.
  }

  forget(): void {
    // `want` has had the file fetched beforehand.
  }

  list(folder: string): TreeEntry[] {
    return this.entriesOf(folder).filter(({ name }) => leadsStraightDown(name));
  }

  read(path: string): string | undefined {
    if (!this.isOwnPath(path) || !this.entryAt(path)?.isFile) return undefined;
    const copy = this.copies.get(path);
    if (!copy) return void this.lacking.files.add(path);
    return (copy.text ??= decodeText(this.bytesOf(path)).text);
  }

  exists(path: string): boolean {
    return this.entryAt(path.replace(/\/$/, '')) !== undefined;
  }

  isOwnPath(path: string): boolean {
    return leadsStraightDown(path);
  }

  entryAt(path: string): ReturnType<Disk['entryAt']> {
    const entry = this.entriesOf(folderOf(path)).find(({ name }) => name === baseName(path));
    return entry && { isFile: !entry.isFolder };
  }

  bytesOf(path: string): Uint8Array {
    const { bytes = new Error('It has not been read yet.') } = this.copies.get(path) ?? {};
    if (bytes instanceof Error) throw bytes;
    return bytes;
  }

  put(path: string, bytes: Uint8Array | undefined): void {
    this.puts.push([path, bytes]);
    if (bytes) this.copies.set(path, { stamp: this.copies.get(path)?.stamp, bytes });
    const others = this.entriesOf(folderOf(path)).filter(({ name }) => name !== baseName(path));
    this.listings.set(
      folderOf(path),
      bytes ? [...others, { name: baseName(path), isFolder: false }] : others,
    );
  }

  explain(error: unknown): string {
    return explainHandleError(error);
  }

  private entriesOf(folder: string): TreeEntry[] {
    const listing = this.listings.get(folder);
    if (listing instanceof Error) throw listing;
    if (!listing) this.lacking.folders.add(folder);
    return listing ?? [];
  }

  private async listingOf(folder: string): Promise<TreeEntry[] | Error> {
    return this.handles.list(folder).catch((error: unknown) => {
      // Or it would seem that every file has been deleted.
      if (folder === '') throw new Error(explainHandleError(error));
      return new Error(explainHandleError(error));
    });
  }

  private async copyOf(path: string): Promise<Copy> {
    try {
      const file = await this.handles.fileAt(path);
      if (!file || file.size > LARGEST_FILE)
        return { stamp: stampOf(file), bytes: new Error(file ? TOO_LARGE : 'It has gone.') };
      return { stamp: stampOf(file), bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch (error) {
      return { bytes: new Error(explainHandleError(error)) };
    }
  }

  private async carryOut(path: string, bytes: Uint8Array | undefined): Promise<void> {
    try {
      // This also finds a namesake in other capitals, on a disk that ignores case.
      if (stampOf(await this.handles.fileAt(path)) !== this.copies.get(path)?.stamp)
        throw new Error('Another program has just written it.');
      await (bytes ? this.handles.write(path, bytes) : this.handles.remove(path));
    } catch (error) {
      throw new Error(`${quote(path)} cannot be saved. ${explainHandleError(error)}`, {
        cause: error,
      });
    }
  }
}
