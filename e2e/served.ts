import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, isolatedTest as base } from './fixtures';

/** Makes a folder a repository with one commit, and returns a way to run git in it. */
export function committed(root) {
  const author = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  const git = (...args) =>
    execFileSync('git', [...author, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  for (const args of [['init'], ['add', '.'], ['commit', '--quiet', '--no-gpg-sign', '-m', 'Add']])
    git(...args);
  return git;
}

async function printedAddress(child) {
  for await (const line of createInterface(child.stdout)) {
    const address = /^Rolesmith is running at (\S+)$/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The server stopped.');
}

// `expect.poll` gives up at an error, and a file that is waited for may not be there yet.
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

export const test = base.extend({
  // Each test has a server of its own, and some calls to it are meant to fail.
  faults: async ({ context }, provide) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    await provide(faults);
    expect(faults).toEqual([]);
  },
  origin: [async ({}, provide) => provide(undefined), { scope: 'worker' }],

  serve: async ({}, provide) => {
    const children = [];
    await provide(async (root, port = '0', env = {}) => {
      const args = ['dist/rolesmith.js', 'serve', root, '--port', port, '--no-open'];
      const child = spawn(process.execPath, args, {
        env: { ...process.env, ...env },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      children.push(child);
      return {
        address: await printedAddress(child),
        read: (path) => textOf(join(root, path)),
        stop: () => child.kill() && once(child, 'exit'),
      };
    });
    for (const child of children) child.kill();
  },
});
