// Installing and building, each with a stamp that says what it was last done from. Plain JavaScript
// on Node's own modules, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ commands: string[], inputs: string[], outputs: string[], stamp: string }} Step */

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const CONFIGURATION = [
  'package.json',
  'package-lock.json',
  'next.config.mjs',
  'postcss.config.mjs',
];
const SOURCES = [
  'proxy.ts',
  'app',
  'components',
  'examples',
  'lib',
  'public',
  'schemas',
  'scripts',
  'site',
];
const NOT_BUILT_FROM = /^generated$|\.test\.ts$/;

/** @type {Step} */
export const INSTALL = {
  // Under `npm pack --dry-run`, the flag would reach this command too.
  commands: ['npm ci --include=dev --no-dry-run'],
  inputs: ['package-lock.json'],
  outputs: [],
  stamp: 'node_modules/.rolesmith-installed',
};

/** @type {Step} */
export const BUILD = {
  commands: [
    'npm run generate -- --keep-types',
    'npm run build:cli',
    'npm run build:library',
    'npm run build:notices',
    'npm run build:monaco',
    'npm run build:designer',
    'npm run build:site',
  ],
  inputs: [...CONFIGURATION, ...SOURCES],
  outputs: [
    '.next/BUILD_ID',
    'dist/rolesmith.js',
    'dist/library/index.js',
    'dist/site/index.html',
    'lib/session/generated',
    'components/editor/generated',
  ],
  stamp: 'dist/.built-from',
};

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_BUILT_FROM.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/**
 * @param {Step} step
 * @returns {string}
 */
function digestOf({ inputs }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Its outputs are there, and its inputs are what they were last time.
 * @param {Step} step
 * @returns {boolean}
 */
export function isDone(step) {
  const { stamp, outputs } = step;
  return [stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === digestOf(step);
}

/**
 * @param {Step} step
 * @returns {void}
 */
export function markDone(step) {
  writeFileSync(step.stamp, digestOf(step));
}

/**
 * Prints to standard error alone, since programs read what `npm pack` prints.
 * @param {Step} step
 * @returns {void}
 */
export function run(step) {
  // Taken first, so that a file that is edited meanwhile counts as not yet built.
  const digest = digestOf(step);
  rmSync(step.stamp, { force: true });
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  for (const command of step.commands) {
    console.error(`Setting up: ${command}`);
    const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(step.stamp, digest);
}

/**
 * @param {Step} step
 * @returns {void}
 */
export function ensure(step) {
  if (!isDone(step)) run(step);
}
