import { resolve, sep } from 'node:path';
import { mayHoldRoles } from '@/lib/core/import/candidates';
import { ImportReader } from '@/lib/core/import/import-reader';
import type { ReadOptions } from '@/lib/core/import/read-file';
import type { Reading } from '@/lib/core/import/types';
import { readBytes, type FoundFile } from './disk';

/** Reads the roles in files of any format. */
export function readSources(
  files: readonly FoundFile[],
  options: ReadOptions,
  read: typeof readBytes = readBytes,
): Reading[] {
  const reader = new ImportReader(options);
  for (const file of files) {
    const location = resolve(file.path).split(sep).join('/');
    if (file.named || mayHoldRoles(file.path)) reader.add({ ...file, location, bytes: read(file) });
  }
  return reader.readings();
}
