import { folderOf } from '../document/file-path';

/** The folders that a path lies in, each with its closing slash, from the nearest to the top. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folders[0]; folder; folder = folders.at(-1))
    folders.push(folderOf(folder.slice(0, -1)));
  return folders;
}

/** A relative path as seen from the top. One that leaves the top keeps its leading `..`. */
export function joinPath(folder: string, relative: string): string {
  const steps: string[] = [];
  for (const step of (folder + relative).split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}
