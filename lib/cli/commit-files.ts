// Reads a commit's files from git's objects, so that no filter or hook of the repository runs.
import { Refusal } from '@/lib/server/refusal';
import { runGit, type GitResult } from './folder/git';
import { isPlainPath } from './folder/own-files';

export interface Committed {
  path: string;
  id: string;
  /** Not a number where a partial clone lacks the object. */
  size: number;
  isLink: boolean;
}

export function outputOf({ ok, output, complaint }: GitResult): Buffer {
  if (!ok) throw new Refusal(409, 'git-failed', `Git cannot read the commit: ${complaint}`);
  return output;
}

/** In a subfolder git lists that alone, with paths from there. Submodules are left out. */
export async function listCommitted(root: string, commit: string): Promise<Committed[]> {
  const listing = outputOf(await runGit(root, ['ls-tree', '-r', '-z', '--long', commit]));
  return listing
    .toString()
    .split('\0')
    .flatMap((line) => {
      const [, mode, id = '', size, path = ''] =
        /^(\d+) blob (\w+) +(\S+)\t(.+)$/s.exec(line) ?? [];
      return isPlainPath(path) ? { path, id, size: Number(size), isLink: mode === '120000' } : [];
    });
}

/** Git answers each id with a line of its own, the object's bytes and a line break. */
export async function readBlobs(
  root: string,
  files: readonly Committed[],
): Promise<Map<string, Buffer>> {
  const ids = files.map(({ id }) => `${id}\n`).join('');
  const output = outputOf(await runGit(root, ['cat-file', '--batch'], ids));
  const blobs = new Map<string, Buffer>();
  let offset = 0;
  for (const { path, size } of files) {
    const start = output.indexOf('\n', offset) + 1;
    blobs.set(path, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}
