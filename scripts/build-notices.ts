// Bundlers strip licence comments, so the notices of all that may be bundled go into one file:
// every package that the source imports, and all that those depend on.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import ts from 'typescript';
import manifest from '../package.json';

interface Package {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

const SOURCES = ['app', 'components', 'lib', 'schemas', 'site'];
// A style sheet imports the first, and the generated validators require the others.
const IMPORTED_ELSEWHERE = ['tailwindcss', 'ajv', 'ajv-formats'];
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)|\.LEGAL\.txt$/i;

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !path.split(sep).includes('testing'))
    .map((path) => join(folder, path));
}

function packagesImportedBy(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => !isBuiltin(fileName))
    .flatMap(({ fileName }) => /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(fileName)?.[0] ?? []);
}

/** As Node finds it. `require.resolve` will not do, since a package may hide its package.json. */
function folderOf(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (from === '.') throw new Error(`${name} is not installed. Run: npm ci`);
  return folderOf(name, dirname(from));
}

function packageIn(folder: string): Package {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Package;
}

function bundledFolders(): string[] {
  const imported = SOURCES.flatMap(sourceFiles).flatMap(packagesImportedBy);
  const folders = new Set([...imported, ...IMPORTED_ELSEWHERE].map((name) => folderOf(name, '.')));
  // A set's iterator also visits what is added on the way.
  for (const folder of folders) {
    const { name, dependencies = {} } = packageIn(folder);
    // What a run-time dependency needs is installed beside it, with notices of its own.
    if (name in manifest.dependencies) continue;
    const needed = Object.keys(dependencies).filter((other) => !other.startsWith('@types/'));
    for (const other of needed) folders.add(folderOf(other, folder));
  }
  return [...folders].sort();
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = packageIn(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0) {
    if (license === undefined)
      throw new Error(`${name} states no licence, so it cannot be bundled.`);
    const owner = typeof author === 'object' ? author.name : author;
    texts.push(`By ${owner ?? 'its authors'}. The package holds no licence text.`);
  }
  const heading = `${name} ${version}${license === undefined ? '' : ` (${license})`}`;
  return [`${'='.repeat(80)}\n${heading}`, ...texts].join('\n\n');
}

const INTRODUCTION = 'Rolesmith’s built files may hold code and fonts of the following packages.';

mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  `${[INTRODUCTION, ...bundledFolders().map(noticeOf)].join('\n\n')}\n`,
);
