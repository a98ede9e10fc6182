import { LARGEST_FILE, TOO_LARGE } from '@/lib/backends/folder/disk/disk';
import { isWorthReading } from '@/lib/core/workspace/candidates';
import { treeOf } from '@/lib/core/workspace/file-tree';
import { findFiles } from '@/lib/core/workspace/find-files';
import type { Answers } from '@/lib/backends/folder/protocol';
import { listCommitted, outputOf, readBlobs, type Committed } from '../commit-files';
import { Refusal } from '@/lib/server/refusal';
import type { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import { runGit } from './git';
import { NodeDisk } from './node-disk';

async function headCommit(root: string): Promise<string> {
  const inside = await runGit(root, ['rev-parse', '--is-inside-work-tree']);
  const isOutside = inside.complaint.includes('not a git repository');
  if (isOutside || outputOf(inside).toString().trim() !== 'true')
    throw new Refusal(409, 'no-head', 'This folder is not in a git repository, so it has no HEAD.');
  const head = await runGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
  if (!head.ok)
    throw new Refusal(409, 'no-head', 'This repository has no commit yet to compare with.');
  return head.output.toString().trim();
}

function whyUnread({ size }: Committed): Error {
  return new Error(Number.isNaN(size) ? 'This clone does not have its text.' : TOO_LARGE);
}

/** The workspace as the last commit has it. */
export async function readHead(workspace: FolderFiles<NodeDisk>): Promise<Answers['head']> {
  const { root } = workspace.disk.folder;
  const commit = await headCommit(root);
  const listed = (await listCommitted(root, commit)).filter(
    ({ path, isLink }) => !isLink && (isWorthReading(path) || workspace.files.has(path)),
  );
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
