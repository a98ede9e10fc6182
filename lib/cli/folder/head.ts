import { decode } from '@/lib/core/document/decode';
import { holdsRoles, isManifestPath, isRolePath } from '@/lib/core/kinds/kinds';
import type { Answers } from '@/lib/server/folder-protocol';
import { generatedPaths, RECEIPTS_FILE } from '../receipts';
import { ApiError } from './api-error';
import { runGit, type GitResult } from './git';
import { NOT_TEXT, type Manifests } from './manifests';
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
async function listManifests(root: string, commit: string): Promise<Committed[]> {
  const listing = outputOf(await runGit(root, ['ls-tree', '-r', '-z', '--long', commit]));
  return listing
    .toString()
    .split('\0')
    .flatMap((line) => {
      const [, id = '', size, path = ''] = /^100\d+ blob (\w+) +(\S+)\t(.+)$/s.exec(line) ?? [];
      return isManifestPath(path) && isPlainPath(path) ? { path, id, size: Number(size) } : [];
    });
}

/** Git answers each id with a line of its own, the object's bytes and a line break. */
async function readTexts(
  root: string,
  files: Committed[],
): Promise<Map<string, string | undefined>> {
  const ids = files.map(({ id }) => `${id}\n`).join('');
  const output = outputOf(await runGit(root, ['cat-file', '--batch'], ids));
  const texts = new Map<string, string | undefined>();
  let offset = 0;
  for (const { path, size } of files) {
    const start = output.indexOf('\n', offset) + 1;
    texts.set(path, decode(output.subarray(start, start + size))?.text);
    offset = start + size + 1;
  }
  return texts;
}

function whyUnread({ size }: Committed): string {
  if (Number.isNaN(size)) return 'This clone does not have its text.';
  return size > LARGEST_FILE ? TOO_LARGE : NOT_TEXT;
}

/** The workspace as the last commit has it. */
export async function readHead(manifests: Manifests): Promise<Answers['head']> {
  const { root } = manifests.folder;
  const commit = await headCommit(root);
  const listed = await listManifests(root, commit);
  const readable = listed.filter(({ size }) => size <= LARGEST_FILE);
  const texts = await readTexts(root, readable);
  const generated = generatedPaths(() => texts.get(RECEIPTS_FILE));

  const head: Answers['head'] = { commit, files: [], unread: [] };
  for (const file of listed.filter(({ path }) => !generated.has(path))) {
    const { path } = file;
    const text = texts.get(path);
    if (text === undefined) {
      if (isRolePath(path) || manifests.files.has(path))
        head.unread.push({ path, reason: whyUnread(file) });
    } else if (holdsRoles(path, text)) {
      head.files.push([path, text]);
    }
  }
  return head;
}
