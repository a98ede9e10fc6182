import { join, sep } from 'node:path';
import { mayHoldRoles } from '@/lib/core/import/candidates';
import type { Answers } from '@/lib/server/folder-protocol';
import type { ProjectFolder } from '../project-folder';
import { readSources } from '../read-sources';
import { explainDiskError, listFolder, readOwnFile } from './own-files';

/** The folder's files that Import can make roles of, or will have something to say about. */
export function agentFiles(folder: ProjectFolder): Answers['agent-files'] {
  const candidates = [...listFolder(folder)].filter(
    ({ path, isLink }) => isLink === false && mayHoldRoles(path),
  );
  const top = join(folder.root, sep).split(sep).join('/');
  const read = (file: string): Buffer | string => {
    try {
      return readOwnFile(folder, file.slice(top.length));
    } catch (error) {
      return explainDiskError(error);
    }
  };
  const found = candidates.map(({ path }) => ({ path: top + path, named: false }));
  const files = readSources(found, { normalise: false }, ({ path }) => read(path))
    .filter(({ status }) => status !== 'skipped')
    .flatMap(({ file }) => {
      const bytes = read(file);
      if (typeof bytes === 'string') return [];
      return { path: file.slice(top.length), base64: bytes.toString('base64') };
    });
  return { files };
}
