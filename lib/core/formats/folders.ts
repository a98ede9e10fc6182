import { folderOf } from '../document/file-path';

/** The folders that a path lies in, each with its closing slash, from the nearest to the top. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folders[0]; folder; folder = folders.at(-1))
    folders.push(folderOf(folder.slice(0, -1)));
  return folders;
}
