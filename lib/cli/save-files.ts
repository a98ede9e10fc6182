import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { errorMessage } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import { CommandError, EXIT } from './exit';
import { encodeLike } from '@/lib/backends/folder/disk/encode';
import { ProjectFolder, realPath } from './project-folder';

function put(path: string, bytes: Uint8Array | undefined): void {
  const real = realPath(path);
  new ProjectFolder(dirname(real)).put(basename(real), bytes);
}

function tryPutting(path: string, bytes: Uint8Array | undefined): boolean {
  try {
    put(path, bytes);
    return true;
  } catch {
    return false;
  }
}

/** Saves files where they are, each in its own encoding. If one fails, the others get their bytes back. */
export function saveFiles(changes: readonly FileChange[]): void {
  const done = new Map<string, Buffer | undefined>();
  for (const [path, text = ''] of changes) {
    try {
      const earlier = existsSync(path) ? readFileSync(path) : undefined;
      put(path, earlier ? encodeLike(earlier, text) : Buffer.from(text));
      done.set(path, earlier);
    } catch (error) {
      const stuck = [...done]
        .filter(([saved, bytes]) => !tryPutting(saved, bytes))
        .map(([saved]) => saved);
      const outcome =
        stuck.length > 0 ? `These stay changed: ${stuck.join(', ')}.` : 'No file was changed.';
      throw new CommandError(
        `Cannot write ${path}: ${errorMessage(error)}. ${outcome}`,
        EXIT.fault,
      );
    }
  }
}
