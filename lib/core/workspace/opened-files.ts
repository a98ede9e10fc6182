import { safePath, UniqueNames } from '../document/file-path';
import type { FileFault } from './file-tree';
import { Gathering } from './gathering';

/** A drop or a zip as a workspace of its own. */
export interface OpenedFiles {
  /** That of the folder or the zip, if there was just one. */
  name?: string;
  files: [path: string, text: string][];
  unreadable: FileFault[];
  leftOut: FileFault[];
}

export function openedFiles(gathering: Gathering): OpenedFiles {
  const roots = new Set(Array.from(gathering.files.keys(), (file) => gathering.placeOf(file).root));
  const [root = ''] = roots.size === 1 ? roots : [];
  const inner = (path: string): string => (path.startsWith(root) ? path.slice(root.length) : path);
  const paths = new UniqueNames();

  const files = Array.from(gathering.files, ([file, text]): [string, string] => [
    paths.claimPath(safePath(inner(file))),
    text,
  ]);
  const unreadable = gathering
    .errors()
    .map(({ file, message }) => ({ path: inner(file), reason: message }));
  const leftOut = gathering.leftOut.map(({ path, reason }) => ({ path: inner(path), reason }));
  return {
    name: root.split('/')[0]?.replace(/\.zip$/i, '') || undefined,
    files,
    unreadable,
    leftOut,
  };
}
