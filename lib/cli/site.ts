import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { count, joinWords, quote } from '@/lib/core/document/wording';
import { CATALOGUE_FILE, encodeLink } from '@/lib/links/link';
import { APP_FOLDER } from './app-folder';
import { CommandError, EXIT, type ExitCode } from './exit';
import { explainDiskError } from './folder/own-files';
import { loadWorkspace } from './load-workspace';
import { printLines } from './output';
import { sharedFiles, type SharingOptions } from './shared-files';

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

function clear(out: string): void {
  const taken = ENTRIES.filter((name) => existsSync(join(out, name)));
  if (taken.length > 0 && !existsSync(join(out, MARK))) {
    const message = `${out} already has ${joinWords(taken.map(quote))}, which no earlier site wrote. Choose another folder.`;
    throw new CommandError(message, EXIT.fault);
  }
  for (const name of taken) rmSync(join(out, name), { recursive: true });
}

function writeSite({ out, basePath }: SiteOptions, catalogue: string | undefined): void {
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  };
  clear(out);
  write(MARK, '`rolesmith site` wrote this folder, and replaces its own files in it.\n');
  // Or GitHub Pages would run it through Jekyll.
  write('.nojekyll', '');
  cpSync(BUILT, out, { recursive: true });
  cpSync(join(BUILT, '..', NOTICES), join(out, NOTICES));
  if (catalogue !== undefined) write(CATALOGUE_FILE, catalogue);

  const template = readFileSync(join(BUILT, 'index.html'), 'utf8');
  for (const [path, page] of pagesOf(catalogue !== undefined)) {
    const root = basePath ?? (path.includes('/') ? '../' : './');
    const html = template
      .replace('data-page="designer"', `data-page="${page}"`)
      .replace('data-home="./"', `data-home="./${catalogue === undefined ? '' : OWN_WORKSPACES}"`)
      .replaceAll('="./', () => `="${root}`);
    write(path, html);
  }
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
