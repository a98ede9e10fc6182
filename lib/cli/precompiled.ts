import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

// Compiling a short command's code takes a fifth of its time. Node.js 20 keeps no compiled code for a
// module, so the build also makes a script of some commands, with V8's cache beside it.

/** Those that run at every commit. */
export const PRECOMPILED_COMMANDS = ['validate', 'export'];

type Program = typeof import('./program');

export function scriptAt(path: string, cachedData?: Buffer): Script {
  return new Script(readFileSync(path, 'utf8'), { filename: path, cachedData });
}

/** V8 passes over a cache that another of its versions made. */
export function precompiledProgram(path: string): Program {
  const start = scriptAt(path, readFileSync(`${path}.cache`)).runInThisContext() as (
    ...args: unknown[]
  ) => void;
  const loaded = { exports: {} };
  start(loaded, createRequire(path));
  return loaded.exports as Program;
}
