import { utf8ToBytes } from '@noble/hashes/utils.js';
import { deepEqual } from 'fast-equals';
import { claimOf, isSupportFile } from '@/lib/core/clients/formats';
import { baseName, extensionOf, folderOf, stemOf } from '@/lib/core/document/file-path';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { isManifestPath } from '@/lib/core/kinds/kinds';
import { versionOf, type Save, type SaveConflict, type Synced } from '../protocol';
import { LARGEST_FILE, TOO_LARGE } from './disk';
import { encodeLike } from './encode';
import type { FolderFiles } from './folder-files';

function isTaken({ disk }: FolderFiles, path: string): boolean {
  return disk.entryAt(path) !== undefined;
}

function write(workspace: FolderFiles, path: string, bytes: Uint8Array, newMode?: number): void {
  if (bytes.length > LARGEST_FILE) throw new Error(TOO_LARGE);
  workspace.disk.put(path, bytes, newMode);
  workspace.noteSaved(path);
}

/** Writes a new file next to `path`, no more readable than that, and returns its path. */
function writeBeside(workspace: FolderFiles, path: string, bytes: Uint8Array): string {
  // A client would load a copy with the usual ending, and perhaps instead of the original.
  const isManifest = isManifestPath(path) && !claimOf(path, NO_NEIGHBOURS) && !isSupportFile(path);
  const named = (number: number): string =>
    isManifest
      ? `${folderOf(path)}${stemOf(path)}-conflict-${number}${extensionOf(path)}`
      : `${path}.conflict-${number}`;
  let number = 1;
  for (; isTaken(workspace, named(number)); number++) {
    // A save that is tried again finds the copy that it made before.
    const isSame =
      workspace.files.has(named(number)) &&
      deepEqual([...workspace.disk.bytesOf(named(number))], [...bytes]);
    if (isSame) return named(number);
  }
  const original = workspace.disk.entryAt(path);
  write(workspace, named(number), bytes, original?.isFile ? original.mode : undefined);
  return named(number);
}

/** The file that the same batch deletes, and that this one takes the place of. */
function originOf(
  workspace: FolderFiles,
  { path, text }: Save,
  batch: readonly Save[],
): string | undefined {
  const gone = batch.flatMap((save) =>
    save.text === undefined && workspace.files.has(save.path) ? save.path : [],
  );
  return (
    gone.find((other) => workspace.files.get(other) === text) ??
    gone.find((other) => baseName(other) === baseName(path))
  );
}

function create(workspace: FolderFiles, save: Save, batch: readonly Save[]): SaveConflict[] {
  const { path, bases, text = '' } = save;
  if (!workspace.disk.isOwnPath(path))
    throw new Error('Its path leads out of the folder’s own files, or through a link.');
  // A renamed agent of a plugin or a collection lies beside its like.
  const isBesideItsLike = (): boolean =>
    !isManifestPath(path) &&
    [...workspace.files.keys()].some(
      (other) =>
        folderOf(other) === folderOf(path) &&
        extensionOf(other) === extensionOf(path) &&
        !claimOf(other, NO_NEIGHBOURS),
    );
  const origin = originOf(workspace, save, batch);
  const isRenamed = origin !== undefined && folderOf(origin) === folderOf(path);
  const coming = new Map(
    batch.flatMap((other) => (other.text === undefined ? [] : [[other.path, other.text]])),
  );
  if (
    !workspace.hasEverHeld(path) &&
    !isRenamed &&
    !workspace.plainlyCounts(path, text, coming) &&
    !isBesideItsLike()
  ) {
    throw new Error(
      isManifestPath(path)
        ? 'It holds no role, and its name does not end in `.role.yaml`.'
        : 'Only manifests, and files where a client looks for them, are saved.',
    );
  }

  if (isTaken(workspace, path))
    return [{ kind: 'saved-beside', path, copy: writeBeside(workspace, path, utf8ToBytes(text)) }];
  // A script that moves stays executable, and a file keeps its encoding.
  const bytes =
    origin === undefined ? utf8ToBytes(text) : encodeLike(workspace.disk.bytesOf(origin), text);
  write(
    workspace,
    path,
    bytes,
    origin === undefined ? workspace.lastModes.get(path) : workspace.disk.entryAt(origin)?.mode,
  );
  return bases.includes(versionOf(undefined)) ? [] : [{ kind: 'deleted-on-disk', path }];
}

function saveOne(
  workspace: FolderFiles,
  save: Save,
  batch: readonly Save[],
  late: boolean,
): SaveConflict[] {
  const { path, text, bases } = save;
  // Such a file would not be read back as text, and so would drop out of the workspace.
  if (text?.includes('\0')) throw new Error('It holds a NUL character. Remove that.');
  workspace.refresh(path);
  const onDisk = workspace.files.get(path);
  if (onDisk === text) return [];
  if (onDisk === undefined) return create(workspace, save, batch);

  const wasSeen = bases.includes(versionOf(onDisk));
  if (text === undefined) {
    if (!wasSeen) return [{ kind: 'edited-on-disk', path }];
    workspace.lastModes.set(path, workspace.disk.entryAt(path)?.mode);
    workspace.disk.put(path, undefined);
    workspace.refresh(path);
    return [];
  }
  const theirs = workspace.disk.bytesOf(path);
  const ours = encodeLike(theirs, text);
  if (!wasSeen && late)
    return [{ kind: 'saved-beside', path, copy: writeBeside(workspace, path, ours) }];
  // The user's text keeps the file's name, so that typing can go on.
  const copy = wasSeen ? undefined : writeBeside(workspace, path, theirs);
  write(workspace, path, ours);
  return copy === undefined ? [] : [{ kind: 'both-edited', path, copy }];
}

/** Saves each file that can be saved. Text on disk that a save has not seen is never lost. */
export function saveAll(
  workspace: FolderFiles,
  saves: readonly Save[],
  late: boolean,
): Pick<Synced, 'conflicts' | 'refused'> {
  const conflicts: SaveConflict[] = [];
  const refused: Synced['refused'] = [];
  const attempt = (save: Save): void => {
    try {
      conflicts.push(...saveOne(workspace, save, saves, late));
    } catch (error) {
      refused.push({ path: save.path, reason: workspace.disk.explain(error) });
    }
  };
  saves.filter(({ text }) => text !== undefined).forEach(attempt);

  // A deletion may be one half of a rename, whose other half has just failed.
  const mayDelete = refused.length === 0;
  for (const save of saves.filter(({ text }) => text === undefined)) {
    if (mayDelete) attempt(save);
    else refused.push({ path: save.path, reason: 'It is deleted once the other files are saved.' });
  }
  workspace.settle();
  return { conflicts, refused };
}
