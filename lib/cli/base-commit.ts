// The earlier side of `diff --base`: a commit's files, laid out in a temporary folder so that they
// are read exactly as the working tree is, links included.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { LARGEST_FILE } from '@/lib/backends/folder/disk/disk';
import { claimOf } from '@/lib/core/clients/formats';
import { baseName } from '@/lib/core/document/file-path';
import { quote } from '@/lib/core/document/wording';
import { foldersAbove } from '@/lib/core/formats/folders';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { isWorthReading } from '@/lib/core/workspace/candidates';
import { listCommitted, outputOf, readBlobs, type Committed } from './commit-files';
import { realOrGiven, statOfPath, withSlashes } from './disk';
import { CommandError, EXIT } from './exit';
import { runGit } from './folder/git';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';

async function answerOf(
  folder: string,
  args: Parameters<typeof runGit>[1],
): Promise<string | undefined> {
  const result = await runGit(folder, args);
  return result.ok ? result.output.toString().trim() : undefined;
}

/** Where the work left REF, as for a pull request. What has happened on REF since is no part of the change. */
async function baseOf(top: string, ref: string): Promise<string> {
  const commit = await answerOf(top, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  ]);
  if (!commit)
    throw new CommandError(
      `Git knows no commit ${quote(ref)} here. Fetch it first, as with \`git fetch origin main\`.`,
      EXIT.wrongCall,
    );
  return (await answerOf(top, ['merge-base', commit, 'HEAD'])) ?? commit;
}

async function writeOut(top: string, files: readonly Committed[], folder: string): Promise<void> {
  const lacking = files.find(({ size }) => Number.isNaN(size));
  if (lacking)
    throw new CommandError(
      `This partial clone does not have the earlier text of ${lacking.path}. Fetch without \`--filter\`.`,
      EXIT.fault,
    );
  const wanted = files.filter(({ size }) => size <= LARGEST_FILE);
  const blobs = await readBlobs(top, wanted);
  for (const { path, isLink } of wanted) {
    const [file, bytes = Buffer.alloc(0)] = [join(folder, path), blobs.get(path)];
    // Nothing is written through a link, however the commit spells its paths.
    if (
      foldersAbove(path).some((above) =>
        lstatSync(join(folder, above.slice(0, -1)), { throwIfNoEntry: false })?.isSymbolicLink(),
      )
    )
      continue;
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { force: true, recursive: true });
    if (isLink) symlinkSync(bytes, file);
    else writeFileSync(file, bytes);
  }
}

export interface Base {
  before: LoadedWorkspace;
  /** Whether a file of the working tree is one person's own, and so no part of the change. */
  isPersonal: (realPath: string) => boolean;
}

/** `held` are the files of the working tree that count, which may lie anywhere. */
export async function loadBase(ref: string, path: string, held: readonly string[]): Promise<Base> {
  const start = statOfPath(path).isDirectory() ? resolve(path) : dirname(resolve(path));
  const top = await answerOf(start, ['rev-parse', '--show-toplevel']);
  if (!top)
    throw new CommandError(`--base needs git, and ${path} to lie in a repository.`, EXIT.wrongCall);
  const fromTop = (file: string): string => withSlashes(relative(top, realOrGiven(file)));

  // All that a commit holds counts, so its ignore files stay out.
  const all = (await listCommitted(top, await baseOf(top, ref))).filter(
    (file) => baseName(file.path) !== '.gitignore',
  );
  const wanted = new Set(held.map(fromTop));
  const folder = mkdtempSync(join(tmpdir(), 'rolesmith-base-'));
  const inFolder = join(folder, fromTop(path));
  try {
    let missing = all.filter(
      (file) => file.isLink || isWorthReading(file.path) || wanted.has(file.path),
    );
    let before: LoadedWorkspace;
    do {
      await writeOut(top, missing, folder);
      if (!existsSync(inFolder)) mkdirSync(inFolder, { recursive: true });
      before = loadWorkspace([inFolder]);
      const named = new Set(
        [...before.gathering.surveys].flatMap(([root, { absent = [] }]) =>
          absent.map((file) => withSlashes(relative(folder, root + file))),
        ),
      );
      missing = all.filter((file) => named.has(file.path) && !wanted.has(file.path));
      for (const file of missing) wanted.add(file.path);
    } while (missing.length > 0);

    const tracked = new Set(
      outputOf(await runGit(top, ['ls-files', '-z']))
        .toString()
        .split('\0'),
    );
    const isPersonal = (file: string): boolean =>
      /\.local\.\w+$/.test(file) &&
      claimOf(fromTop(file), NO_NEIGHBOURS)?.claim.isPrivate === true &&
      !tracked.has(fromTop(file));
    return { before, isPersonal };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
