import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../lib/testing/server';
import { test as base } from '../fixtures';
import { installPackage } from './install';

const TOKEN = 'token-of-the-package-test';

/** The browser tests' fixtures, served by the installed package instead of the checkout. */
export const test = base.extend({
  installed: [
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'rolesmith-package-'));
      try {
        const installed = installPackage(folder);
        cpSync(join(installed.root, 'examples'), installed.project, { recursive: true });
        await provide(installed);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
    // Packing builds first, if the build is out of date.
    { scope: 'worker', timeout: 600_000 },
  ],

  origin: [
    async ({ installed }, provide) => {
      const env = { ROLESMITH_DATA_DIR: join(installed.project, 'data'), ROLESMITH_TOKEN: TOKEN };
      const { origin, stop } = await startServer(env, [], installed.command);
      await provide(origin);
      await stop();
    },
    { scope: 'worker' },
  ],

  /** Runs the installed command beside the examples. Returns what it prints, and throws if it fails. */
  rolesmith: async ({ installed: { command, project } }, provide) => {
    const env = { ...process.env, ROLESMITH_TOKEN: TOKEN };
    const options = { cwd: project, env, encoding: 'utf8', stdio: 'pipe' };
    await provide((...args) => execFileSync(command, args, options));
  },
});

export { expect } from '../fixtures';
