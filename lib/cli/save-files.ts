import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { encodeLike } from '@/lib/backends/folder/disk/encode';
import type { FileChange } from '@/lib/core/language/analysis';
import { CommandError, EXIT } from './exit';
import { realPath } from './project-folder';
import { repositoryTop } from './repository-top';
import { explainDiskError } from './writing/disk-error';
import type { DiskWrite } from './writing/drafts';
import { writeFiles } from './writing/write-files';

function writeOf([path, text = '']: FileChange): DiskWrite {
  try {
    const content = existsSync(path) ? encodeLike(readFileSync(path), text) : text;
    return { file: realPath(path), content };
  } catch (error) {
    throw new CommandError(
      `Cannot write ${path}: ${explainDiskError(error)} No file was changed.`,
      EXIT.fault,
    );
  }
}

/** Saves files where they are, each in its own encoding, all or none. */
export function saveFiles(changes: readonly FileChange[]): void {
  const writes = changes.map(writeOf);
  const folder = dirname(writes[0]?.file ?? '');
  writeFiles(repositoryTop(folder) ?? folder, writes);
}
