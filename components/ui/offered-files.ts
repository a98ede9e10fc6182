import { isIgnoredFolder, isWorthReading } from '@/lib/core/workspace/candidates';
import type { OfferedFile } from '@/lib/session/import-job';

function offer(file: Blob, path: string, named: boolean): OfferedFile {
  return { path, named, open: () => Promise.resolve(file) };
}

/** From a file picker. Files of a chosen folder have a relative path. */
export function pickedFiles(files: Iterable<File>): OfferedFile[] {
  return [...files].flatMap((file) => {
    const path = file.webkitRelativePath;
    if (!path) return offer(file, file.name, true);
    return isWorthReading(path) ? offer(file, path, false) : [];
  });
}

export function pastedText(text: string): OfferedFile[] {
  return [offer(new Blob([text]), 'pasted', true)];
}

async function* walk(entry: FileSystemEntry, named: boolean): AsyncGenerator<OfferedFile> {
  const path = entry.fullPath.replace(/^\//, '');
  if (entry.isFile) {
    const open = (): Promise<Blob> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    if (named || isWorthReading(path)) yield { path, named, open };
    return;
  }
  if (isIgnoredFolder(entry.name)) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // A folder's entries come a hundred at a time.
    const children = await new Promise<FileSystemEntry[] | DOMException>((resolve) =>
      reader.readEntries(resolve, resolve),
    );
    if (!Array.isArray(children)) {
      yield { path, named: true, open: () => Promise.reject(children) };
      return;
    }
    if (children.length === 0) return;
    for (const child of children) yield* walk(child, false);
  }
}

async function* expand(items: (FileSystemEntry | File)[]): AsyncGenerator<OfferedFile> {
  for (const item of items) yield* item instanceof File ? pickedFiles([item]) : walk(item, true);
}

/** The items are taken at once, because the browser withdraws them when the event is over. */
export function transferredFiles({ items }: DataTransfer): AsyncIterable<OfferedFile> {
  return expand([...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
}
