import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Third-party schemas and agent files. They are read in place, never copied into the project. */
export const REFERENCE = resolve(process.env.ROLESMITH_REFERENCE_DIR ?? '../shared');

/** Every agent definition of the corpus, which holds them beside their licences. */
export function corpusFiles() {
  return readdirSync(join(REFERENCE, 'corpus'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^(LICENSE|NOTICE|SOURCES)/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** The names of the archives of whole public repositories. */
export function setUps() {
  return readdirSync(join(REFERENCE, 'set-ups'))
    .filter((name) => name.endsWith('.tar.gz'))
    .map((name) => name.slice(0, -'.tar.gz'.length));
}

export function unpack(setUp: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', join(REFERENCE, 'set-ups', `${setUp}.tar.gz`), '-C', folder]);
  return folder;
}
