import { extensionOf, folderOf, stemOf } from '@/lib/core/document/file-path';
import { holdsRoles, isManifestPath } from '@/lib/core/kinds/kinds';
import { versionOf, type Save, type SaveConflict, type Synced } from '@/lib/server/folder-protocol';
import { encodeLike } from './encode';
import type { Manifests } from './manifests';
import {
  entryAt,
  explainDiskError,
  isOwnPath,
  LARGEST_FILE,
  readOwnFile,
  TOO_LARGE,
} from './own-files';

function isTaken({ folder, generated }: Manifests, path: string): boolean {
  return generated.has(path) || entryAt(folder, path) !== undefined;
}

function write(manifests: Manifests, path: string, bytes: Buffer, newMode?: number): void {
  if (bytes.length > LARGEST_FILE) throw new Error(TOO_LARGE);
  manifests.folder.put(path, bytes, newMode);
  manifests.refresh(path, true);
}

/** Writes a new file next to `path`, no more readable than that, and returns its path. */
function writeBeside(manifests: Manifests, path: string, bytes: Buffer): string {
  const named = (number: number): string =>
    `${folderOf(path)}${stemOf(path)}-conflict-${number}${extensionOf(path)}`;
  let number = 1;
  for (; isTaken(manifests, named(number)); number++) {
    // A save that is tried again finds the copy that it made before.
    const isSame =
      manifests.files.has(named(number)) &&
      readOwnFile(manifests.folder, named(number)).equals(bytes);
    if (isSame) return named(number);
  }
  const original = entryAt(manifests.folder, path);
  write(manifests, named(number), bytes, original?.isFile() ? original.mode : undefined);
  return named(number);
}

function create(manifests: Manifests, { path, bases }: Save, text: string): SaveConflict[] {
  if (!isOwnPath(manifests.folder, path))
    throw new Error('Its path leads out of the folder’s own files, or through a link.');
  if (!isManifestPath(path)) throw new Error('Only .yaml, .yml and .json files are saved.');
  if (!manifests.hasEverHeld(path) && !holdsRoles(path, text))
    throw new Error('It holds no role, and its name does not end in `.role.yaml`.');

  if (isTaken(manifests, path))
    return [{ kind: 'saved-beside', path, copy: writeBeside(manifests, path, Buffer.from(text)) }];
  write(manifests, path, Buffer.from(text));
  return bases.includes(versionOf(undefined)) ? [] : [{ kind: 'deleted-on-disk', path }];
}

function saveOne(manifests: Manifests, save: Save, late: boolean): SaveConflict[] {
  const { path, text, bases } = save;
  // Such a file would not be read back as text, and so would drop out of the workspace.
  if (text?.includes('\0')) throw new Error('It holds a NUL character. Remove that.');
  manifests.refresh(path);
  const onDisk = manifests.files.get(path);
  if (onDisk === text) return [];
  if (onDisk === undefined) return create(manifests, save, text ?? '');

  const wasSeen = bases.includes(versionOf(onDisk));
  if (text === undefined) {
    if (!wasSeen) return [{ kind: 'edited-on-disk', path }];
    manifests.folder.put(path, undefined);
    manifests.refresh(path);
    return [];
  }
  const theirs = readOwnFile(manifests.folder, path);
  const ours = encodeLike(theirs, text);
  if (!wasSeen && late)
    return [{ kind: 'saved-beside', path, copy: writeBeside(manifests, path, ours) }];
  // The user's text keeps the file's name, so that typing can go on.
  const copy = wasSeen ? undefined : writeBeside(manifests, path, theirs);
  write(manifests, path, ours);
  return copy === undefined ? [] : [{ kind: 'both-edited', path, copy }];
}

/** Saves each file that can be saved. Text on disk that a save has not seen is never lost. */
export function saveAll(
  manifests: Manifests,
  saves: readonly Save[],
  late: boolean,
): Pick<Synced, 'conflicts' | 'refused'> {
  const conflicts: SaveConflict[] = [];
  const refused: Synced['refused'] = [];
  const attempt = (save: Save): void => {
    try {
      conflicts.push(...saveOne(manifests, save, late));
    } catch (error) {
      refused.push({ path: save.path, reason: explainDiskError(error) });
    }
  };
  saves.filter(({ text }) => text !== undefined).forEach(attempt);

  // A deletion may be one half of a rename, whose other half has just failed.
  const mayDelete = refused.length === 0;
  for (const save of saves.filter(({ text }) => text === undefined)) {
    if (mayDelete) attempt(save);
    else refused.push({ path: save.path, reason: 'It is deleted once the other files are saved.' });
  }
  return { conflicts, refused };
}
