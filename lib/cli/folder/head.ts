import { isWorthReading } from '@/lib/core/workspace/candidates';
import { treeOf } from '@/lib/core/workspace/file-tree';
import { findFiles } from '@/lib/core/workspace/find-files';
import type { Answers } from '@/lib/server/folder-protocol';
import { ApiError } from './api-error';
import type { FolderFiles } from './folder-files';
import { runGit, type GitResult } from './git';
import { isPlainPath, LARGEST_FILE, TOO_LARGE } from './own-files';

interface Committed {
  path: string;
  id: string;
  size: number;
}

function outputOf({ ok, output, complaint }: GitResult): Buffer {
  if (!ok) throw new ApiError(409, `Git cannot read HEAD: ${complaint}`);
  return output;
}

async function headCommit(root: string): Promise<string> {
  const inside = await runGit(root, ['rev-parse', '--is-inside-work-tree']);
  const isOutside = inside.complaint.includes('not a git repository');
  if (isOutside || outputOf(inside).toString().trim() !== 'true')
    throw new ApiError(409, 'This folder is not in a git repository, so it has no HEAD.');
  const head = await runGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
  if (!head.ok) throw new ApiError(409, 'This repository has no commit yet to compare with.');
  return head.output.toString().trim();
}

/** In a subfolder git lists that alone, with paths from there. Links and submodules are left out. */
async function listCommitted(root: string, commit: string): Promise<Committed[]> {
  const listing = outputOf(await runGit(root, ['ls-tree', '-r', '-z', '--long', commit]));
  return listing
    .toString()
    .split('\0')
    .flatMap((line) => {
      const [, id = '', size, path = ''] = /^100\d+ blob (\w+) +(\S+)\t(.+)$/s.exec(line) ?? [];
      return isWorthReading(path) && isPlainPath(path) ? { path, id, size: Number(size) } : [];
    });
}

/** Git answers each id with a line of its own, the object's bytes and a line break. */
async function readBlobs(root: string, files: Committed[]): Promise<Map<string, Uint8Array>> {
  const ids = files.map(({ id }) => `${id}\n`).join('');
  const output = outputOf(await runGit(root, ['cat-file', '--batch'], ids));
  const blobs = new Map<string, Uint8Array>();
  let offset = 0;
  for (const { path, size } of files) {
    const start = output.indexOf('\n', offset) + 1;
    blobs.set(path, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

function whyUnread({ size }: Committed): Error {
  return new Error(Number.isNaN(size) ? 'This clone does not have its text.' : TOO_LARGE);
}

/** The workspace as the last commit has it. */
export async function readHead(workspace: FolderFiles): Promise<Answers['head']> {
  const { root } = workspace.folder;
  const commit = await headCommit(root);
  const listed = await listCommitted(root, commit);
  const blobs = await readBlobs(
    root,
    listed.filter(({ size }) => size <= LARGEST_FILE),
  );

  const tree = treeOf(
    new Map(listed.map((file) => [file.path, blobs.get(file.path) ?? whyUnread(file)])),
  );
  const { files, unreadable } = findFiles({ ...tree, isTracked: () => true });
  const missed = listed.filter(
    ({ path }) =>
      !blobs.has(path) &&
      workspace.files.has(path) &&
      !unreadable.some((other) => other.path === path),
  );
  const unread = [
    ...unreadable,
    ...missed.map((file) => ({ path: file.path, reason: whyUnread(file).message })),
  ];
  return { commit, files: [...files], unread };
}
