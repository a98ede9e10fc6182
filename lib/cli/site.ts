import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { count, joinWords, quote } from '@/lib/core/document/wording';
import { CATALOGUE_FILE, encodeLink } from '@/lib/links/link';
import { APP_FOLDER } from './app-folder';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printLines } from './output';
import { realPath } from './project-folder';
import { sharedFiles, type SharingOptions } from './shared-files';
import { explainDiskError } from './writing/disk-error';
import type { DiskWrite } from './writing/drafts';
import { writeFiles } from './writing/write-files';

export interface SiteOptions extends SharingOptions {
  out: string;
  /** With a slash at both ends. */
  basePath?: string;
}

const BUILT = join(APP_FOLDER, 'dist', 'site');
const NOTICES = 'THIRD-PARTY-NOTICES.txt';
/** Says that a folder holds an earlier site, which may be replaced. */
const MARK = '.rolesmith-site';
const OWN_WORKSPACES = 'designer/';

/** All that a site may write at its top. Anything else in the folder is left alone. */
const ENTRIES = [
  'assets',
  'designer',
  'embed',
  'embed.html',
  'icon.svg',
  'index.html',
  'share',
  'share.html',
  CATALOGUE_FILE,
  NOTICES,
];

/** File servers differ in which file they take `/share` to mean, so both are written. */
function pagesOf(hasCatalogue: boolean): [path: string, page: string][] {
  const forLinks = ['share', 'embed'].flatMap((page): [string, string][] => [
    [`${page}.html`, page],
    [`${page}/index.html`, page],
  ]);
  if (!hasCatalogue) return [['index.html', 'designer'], ...forLinks];
  return [['index.html', 'catalogue'], [`${OWN_WORKSPACES}index.html`, 'designer'], ...forLinks];
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function filesOfEarlierSite(out: string): string[] {
  const taken = ENTRIES.filter((name) => existsSync(join(out, name)));
  if (taken.length > 0 && !existsSync(join(out, MARK))) {
    const message = `${out} already has ${joinWords(taken.map(quote))}, which no earlier site wrote. Choose another folder.`;
    throw new CommandError(message, EXIT.fault);
  }
  return taken
    .map((name) => join(realPath(out), name))
    .flatMap((path) => (lstatSync(path).isDirectory() ? filesIn(path) : path));
}

function writeSite({ out, basePath }: SiteOptions, catalogue: string | undefined): void {
  const contents = new Map<string, DiskWrite['content']>(
    filesOfEarlierSite(out).map((file) => [file, undefined]),
  );
  const root = realPath(out);
  const write = (path: string, content: DiskWrite['content']): unknown =>
    contents.set(join(root, path), content);
  write(MARK, '`rolesmith site` wrote this folder, and replaces its own files in it.\n');
  // Or GitHub Pages would run it through Jekyll.
  write('.nojekyll', '');
  for (const file of filesIn(BUILT)) write(relative(BUILT, file), readFileSync(file));
  write(NOTICES, readFileSync(join(BUILT, '..', NOTICES)));
  if (catalogue !== undefined) write(CATALOGUE_FILE, catalogue);

  const template = readFileSync(join(BUILT, 'index.html'), 'utf8');
  for (const [path, page] of pagesOf(catalogue !== undefined)) {
    const top = basePath ?? (path.includes('/') ? '../' : './');
    const html = template
      .replace('data-page="designer"', `data-page="${page}"`)
      .replace('data-home="./"', `data-home="./${catalogue === undefined ? '' : OWN_WORKSPACES}"`)
      .replaceAll('="./', () => `="${top}`);
    write(path, html);
  }
  writeFiles(
    root,
    Array.from(contents, ([file, content]) => ({ file, content })),
  );
}

export function site(paths: string[], options: SiteOptions): ExitCode {
  if (!existsSync(BUILT))
    throw new CommandError(
      'This copy of Rolesmith has no built site. Run: npm run build',
      EXIT.fault,
    );
  const shared = paths.length > 0 ? sharedFiles(loadWorkspace(paths), options) : undefined;
  const name = basename(resolve(paths[0] ?? '.'));
  try {
    writeSite(options, shared && encodeLink({ name, files: shared.files }));
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError(
      `Cannot write the site to ${options.out}: ${explainDiskError(error)}`,
      EXIT.fault,
    );
  }
  printLines(shared?.notes ?? [], process.stderr);
  const holding = shared ? `, opening on ${count(shared.files.length, 'file')}` : '';
  printLines([`The designer is in ${options.out}${holding}. Put that folder on any file server.`]);
  return EXIT.done;
}
