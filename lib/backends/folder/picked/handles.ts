import { baseName, folderOf } from '@/lib/core/document/file-path';
import { errorMessage } from '@/lib/core/document/wording';
import type { TreeEntry } from '@/lib/core/workspace/file-tree';

// The File System Access API, by paths from a folder's top.

const ERRORS: Record<string, string> = {
  NotAllowedError:
    'The browser no longer lets this page into the folder. Reload it, and allow that.',
  NoModificationAllowedError: 'It is read-only, or another program holds it.',
  NotFoundError: 'There is no such file or folder.',
  QuotaExceededError: 'The disk is full.',
};

export function explainHandleError(error: unknown): string {
  return ERRORS[error instanceof Error ? error.name : ''] ?? errorMessage(error);
}

/** Undefined where there is nothing of that kind. */
async function unlessAbsent<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Error && ['NotFoundError', 'TypeMismatchError'].includes(error.name))
      return undefined;
    throw error;
  });
}

export class Handles {
  constructor(private readonly top: FileSystemDirectoryHandle) {}

  /** A folder that is absent is empty, unless it is the top. */
  async list(folder: string): Promise<TreeEntry[]> {
    const handle = await unlessAbsent(this.folderAt(folder));
    const entries: TreeEntry[] = [];
    for await (const { name, kind } of handle?.values() ?? []) {
      // Chromium writes a file by way of one with this ending.
      if (!name.endsWith('.crswap')) entries.push({ name, isFolder: kind === 'directory' });
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async fileAt(path: string): Promise<File | undefined> {
    const open = async (): Promise<File> =>
      (await (await this.folderAt(folderOf(path))).getFileHandle(baseName(path))).getFile();
    return unlessAbsent(open());
  }

  /** The browser swaps the file in once it is whole. */
  async write(path: string, bytes: Uint8Array): Promise<void> {
    const folder = await this.folderAt(folderOf(path), true);
    const stream = await (
      await folder.getFileHandle(baseName(path), { create: true })
    ).createWritable();
    await stream.write(new Uint8Array(bytes));
    await stream.close();
  }

  /** The folders that this leaves empty go too. */
  async remove(path: string): Promise<void> {
    const parent = folderOf(path);
    await (await this.folderAt(parent)).removeEntry(baseName(path));
    if (parent !== '' && (await this.list(parent)).length === 0)
      await this.remove(parent.slice(0, -1)).catch(() => undefined);
  }

  private async folderAt(
    folder: string,
    create: boolean = false,
  ): Promise<FileSystemDirectoryHandle> {
    let handle = this.top;
    for (const name of folder.split('/').filter(Boolean))
      handle = await handle.getDirectoryHandle(name, { create });
    return handle;
  }
}
