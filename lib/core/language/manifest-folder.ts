import { folderOf } from '../document/file-path';
import type { Path } from '../document/value';
import type { Analysis } from './analysis';
import { addressOf } from './edit-item';

const USUAL_FOLDER = 'roles/';

/** Where a new manifest goes. In a repository of agents that is one folder, and never the top. */
export function folderForManifests(documents: readonly { file: string; base?: Path }[]): string {
  if (documents.every(({ base }) => !base)) return '';
  const folders = documents.flatMap(({ file, base }) => (base ? [] : folderOf(file) || []));
  return folders.includes(USUAL_FOLDER) ? USUAL_FOLDER : (folders[0] ?? USUAL_FOLDER);
}

export function manifestFolder(analysis: Analysis): string {
  return folderForManifests(analysis.withGenerated().map(addressOf));
}
