import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROLESMITH = resolve('dist/rolesmith.js');

/** A throwaway folder, and the built command running in it. */
export function project(files = {}, env = {}) {
  const root = mkdtempSync(join(tmpdir(), 'rolesmith-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  const write = (entries) => {
    for (const [path, content] of Symbol.iterator in entries ? entries : Object.entries(entries)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const list = (folder = '.') =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(join(root, folder), join(entry.parentPath, entry.name)))
      .sort();
  const run = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [ROLESMITH, ...args], {
      cwd: root,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  };

  write(files);
  return { root, write, read, list, run };
}
