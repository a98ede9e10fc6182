// Installs and builds whatever is missing or out of date. Plain JavaScript on Node's own modules,
// because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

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
];
const NOT_BUILT_FROM = /^generated$|\.test\.ts$/;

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
 * Runs `command` unless its outputs are there and its inputs are what they were last time.
 * @param {{ command: string, inputs: string[], outputs: string[], stamp: string }} step
 * @returns {void}
 */
function ensure({ command, inputs, outputs, stamp }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === digest) return;

  console.log(`Setting up: ${command}`);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

ensure({
  command: 'npm ci --include=dev',
  inputs: ['package-lock.json'],
  outputs: [],
  stamp: 'node_modules/.rolesmith-installed',
});
ensure({
  command: 'npm run build',
  inputs: [...CONFIGURATION, ...SOURCES],
  outputs: ['.next/BUILD_ID', 'dist/rolesmith.js', 'lib/store/generated'],
  stamp: 'dist/.built-from',
});
