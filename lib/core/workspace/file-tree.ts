import { decode, type SavedAs, type DecodedText } from '../document/decode';
import { readSource, type Source } from '../document/source';
import { foldersAbove } from '../formats/folders';
import type { Neighbours } from '../formats/format';

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** A folder on disk, a commit, a zip or a drop. Paths are from its top; a folder's ends in a slash. */
export interface FileTree {
  /** Throws, saying why, if the folder cannot be looked into. */
  list(folder: string): TreeEntry[];
  /** Undefined if there is no such file. Throws, saying why, if it cannot be read as text. */
  read(path: string): string | undefined;
  /** Whether git tracks the file, or a file in the folder. It then ignores neither. */
  isTracked?(path: string): boolean;
  /** It lists every file, and not only those that are worth reading. */
  isComplete?: boolean;
  /** Whether there is anything at a path, also where `list` does not go. */
  exists?(path: string): boolean;
  /** The links within the tree that `list` has met. See `Survey`. */
  aliases?(): [link: string, target: string][];
  /** Of a file that was read. */
  encodingOf?(path: string): SavedAs | undefined;
}

/** A file that is not among those that count, and why. */
export interface FileFault {
  path: string;
  reason: string;
}

/** A file's text, its bytes, or why it cannot be had. */
export type Content = string | Uint8Array | Error;

export function decodeText(bytes: Uint8Array): DecodedText {
  const decoded = decode(bytes);
  if (!decoded) throw new Error('It is not a text file. Save it as UTF-8.');
  return decoded;
}

/** Files that are at hand. */
export function treeOf(files: ReadonlyMap<string, Content>): FileTree {
  const encodings = new Map<string, SavedAs>();
  const folders = new Map<string, Map<string, boolean>>();
  for (const path of files.keys()) {
    let inner = path;
    for (const folder of foldersAbove(path)) {
      const entries = folders.get(folder) ?? new Map<string, boolean>();
      folders.set(
        folder,
        entries.set(inner.slice(folder.length).replace(/\/$/, ''), inner !== path),
      );
      inner = folder;
    }
  }

  return {
    list: (folder) =>
      Array.from(folders.get(folder) ?? [], ([name, isFolder]) => ({ name, isFolder })),
    read(path) {
      const content = files.get(path);
      if (content instanceof Error) throw content;
      if (typeof content !== 'object') return content;
      const { text, ...savedAs } = decodeText(content);
      encodings.set(path, savedAs);
      return text;
    },
    encodingOf: (path) => encodings.get(path),
  };
}

/** For a file that only helps to read others. One that cannot be read is reported where it counts. */
export function tryReading(tree: FileTree, path: string): string | undefined {
  try {
    return tree.read(path);
  } catch {
    return undefined;
  }
}

/** With `paths`, a file that is not among them is known to be absent without asking the tree. `sources` keeps what is parsed. */
export function neighboursIn(
  tree: FileTree,
  paths?: ReadonlySet<string>,
  sources: Map<string, Source | undefined> = new Map(),
): Neighbours {
  const source = (path: string): Source | undefined => {
    if (paths?.has(path) === false) return undefined;
    if (!sources.has(path)) {
      const text = tryReading(tree, path);
      sources.set(path, text === undefined ? undefined : readSource(path, text));
    }
    return sources.get(path);
  };
  return {
    source,
    has: (path) => paths?.has(path) ?? source(path) !== undefined,
    under: (folder) => [...(paths ?? [])].filter((path) => path.startsWith(folder)),
  };
}
