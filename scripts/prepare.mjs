// npm runs this before it packs, in the clone of a git install, and after `npm ci` or `npm install`
// in the checkout. It builds only what is out of date, so that none of them builds twice.
import { existsSync } from 'node:fs';
import { BUILD, ensure, INSTALL, isDone, markDone, run } from './steps.mjs';

const { npm_command: command, npm_config_global: isGlobal } = process.env;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function installTools() {
  // npm passes -g on to the install in its own clone, which therefore gets no packages.
  if (isGlobal === 'true')
    fail('npm cannot build Rolesmith under -g. Run `npm pack` on it, and install that tarball.');
  // An install that has left them out was asked to, and another from within it would recurse.
  if (command !== 'pack') fail('Building Rolesmith takes its dev dependencies. Run `npm ci`.');
  run(INSTALL);
}

const hasTools = existsSync('node_modules/esbuild');
// Noted before the build, so that `npm start` does not install again, even if the build fails.
if (command === 'ci' && hasTools) markDone(INSTALL);
if (!hasTools && !isDone(BUILD)) installTools();
ensure(BUILD);
