import type { OpenedFolder, RequestOf, Synced } from '../protocol';
import { FolderFiles } from './folder-files';

export function openedAnswer(
  workspace: FolderFiles,
  place: Pick<OpenedFolder, 'id' | 'name' | 'root'>,
): OpenedFolder {
  const { revision, files, unread, leftOut, survey } = workspace;
  return { ...place, revision, files: [...files], unread, leftOut, survey };
}

/** What the page does not know yet, once its saves have been dealt with. */
export function syncedAnswer(
  workspace: FolderFiles,
  { since, saves }: RequestOf<'sync'>,
  outcome: Pick<Synced, 'conflicts' | 'refused'>,
): Synced {
  const { revision, files, unread, leftOut, survey } = workspace;
  const sent = new Map(saves.map(({ path, text }) => [path, text]));
  const changes = [...new Set([...workspace.changedSince(since), ...sent.keys()])]
    .map((path) => ({ path, text: files.get(path) }))
    .filter(({ path, text }) => !sent.has(path) || sent.get(path) !== text);
  return { ...outcome, revision, changes, unread, leftOut, survey };
}
