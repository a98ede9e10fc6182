import { claimOf, isSupportFile } from '../clients/formats';
import { baseName } from '../document/file-path';
import type { FileMap } from '../document/parse';
import { NO_NEIGHBOURS } from '../formats/format';
import { holdsRoles } from '../kinds/kinds';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import { inOneRoot } from '../language/place';
import { Gathering } from './gathering';

function isOfRepository(path: string): boolean {
  return (
    claimOf(path, NO_NEIGHBOURS) !== undefined ||
    isSupportFile(path) ||
    baseName(path) === CONFIGURATION_FILE
  );
}

/** Files that a program hands over. Of a repository only what counts is read, and otherwise all. */
export function gatherGiven(files: FileMap): Gathering {
  const gathering = new Gathering();
  const paths = [...files.keys()];
  const isRepository = paths.some(
    (path) => isOfRepository(path) && !holdsRoles(path, files.get(path) ?? ''),
  );
  if (isRepository) gathering.addFolder(files);
  else for (const [path, text] of files) gathering.add(path, text, inOneRoot(path));
  return gathering;
}
