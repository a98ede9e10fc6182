import { decode } from '../document/decode';
import { safePath, UniqueNames } from '../document/file-path';
import type { FileMap } from '../document/parse';
import { holdsRoles, isManifestPath, isRolePath } from '../kinds/kinds';
import type { ImportEntry, SourceFile } from './plan';

/** What adding files to a workspace would do. It never replaces a file. */
export function planImport(sources: readonly SourceFile[], existing: FileMap): ImportEntry[] {
  const paths = new UniqueNames(existing.keys());
  return sources.flatMap(({ path: file, bytes, named }): ImportEntry | [] => {
    const text = isManifestPath(file) ? decode(bytes)?.text : undefined;
    if (text === undefined || !holdsRoles(file, text)) {
      const notes = ['It holds no OSSA or MPLP role.'];
      return named || isRolePath(file) ? { file, status: 'failed', notes } : [];
    }
    if (existing.get(safePath(file)) === text) {
      return { file, status: 'skipped', notes: ['It is already in the workspace.'] };
    }
    return {
      file,
      status: 'imported',
      notes: [],
      output: { path: paths.claimPath(safePath(file)), text },
    };
  });
}
