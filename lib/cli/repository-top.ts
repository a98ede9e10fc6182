import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { claimOf } from '@/lib/core/clients/formats';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import { isClientFolder } from '@/lib/core/workspace/candidates';
import { isWithin } from './project-folder';

function holdsSetUp(folder: string): boolean {
  return readdirSync(folder).some(
    (name) =>
      name === CONFIGURATION_FILE ||
      isClientFolder(name) ||
      claimOf(name, NO_NEIGHBOURS) !== undefined,
  );
}

/**
 * The top of the repository that a folder lies in: git's, or else the working folder if that has a
 * set-up. The home folder has clients' folders too, and is no repository.
 */
export function repositoryTop(folder: string): string | undefined {
  for (let above = folder; above !== homedir() && above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, '.git'))) return above;
  const here = resolve('.');
  return here !== homedir() && isWithin(here, folder) && holdsSetUp(here) ? here : undefined;
}
