import { resolve, sep } from 'node:path';
import { mayHoldRoles } from '@/lib/core/import/candidates';
import { ImportReader } from '@/lib/core/import/import-reader';
import type { Reading } from '@/lib/core/import/types';
import { readBytes, type FoundFile } from './disk';

/** Reads files of any format as OSSA roles. */
export function readSources(files: readonly FoundFile[]): Reading[] {
  const reader = new ImportReader({ normalise: true });
  for (const file of files) {
    const location = resolve(file.path).split(sep).join('/');
    if (file.named || mayHoldRoles(file.path))
      reader.add({ ...file, location, bytes: readBytes(file) });
  }
  return reader.readings();
}
