import { basename } from 'node:path';
import { safeName, safePath, UniqueNames } from '@/lib/core/document/file-path';
import { findSecrets, withoutSecrets } from '@/lib/core/document/secrets';
import { Analysis } from '@/lib/core/language/analysis';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import { commonFolder } from '@/lib/core/workspace/gathering';
import { privateFiles } from '@/lib/core/workspace/public-files';
import { CommandError, EXIT } from './exit';
import type { LoadedWorkspace } from './load-workspace';

export interface SharingOptions {
  allowPrivate?: boolean;
  allowSecrets?: boolean;
}

export interface SharedFiles {
  files: [path: string, text: string][];
  /** For standard error: what is left out, and what is not although it looks like a secret. */
  notes: string[];
}

/** Each file's path without the folders above its repository, which would tell the reader about this machine. */
function portablePaths(analysis: Analysis, files: readonly string[]): Map<string, string> {
  const isManifest = (file: string): boolean =>
    analysis.documentsOf(file).some(({ native }) => !native);
  const [manifests, own] = [files.filter(isManifest), files.filter((file) => !isManifest(file))];
  const roots = [...new Set(own.map((file) => analysis.placeOf(file).root))];
  const top = commonFolder(manifests.filter((file) => file.includes('/')));
  const paths = new UniqueNames();
  const inRepository = own.map((file): [string, string] => {
    const { root, path } = analysis.placeOf(file);
    const prefix =
      roots.length > 1 ? `${safeName(basename(root))}-${roots.indexOf(root) + 1}/` : '';
    return [file, paths.claimPath(safePath(prefix + path))];
  });
  const loose = manifests.map((file): [string, string] => [
    file,
    paths.claimPath(safePath(file.startsWith(top) ? file.slice(top.length) : file)),
  ]);
  return new Map([...loose, ...inRepository]);
}

/** The files under PATHs, as a link or a site holds them. `isVerbatim` names those that keep their secrets unasked. */
export function sharedFiles(
  { analysis, unreadable: [failure] }: LoadedWorkspace,
  { allowPrivate, allowSecrets }: SharingOptions,
  isVerbatim: (file: string) => boolean = () => false,
): SharedFiles {
  if (failure) throw new CommandError(`${failure.file}: ${failure.message}`, EXIT.fault);
  const own = allowPrivate ? [] : privateFiles(analysis);
  const chosen = analysis
    .paths()
    .filter((file) => !own.includes(file) && !file.endsWith(RECEIPTS_FILE));
  if (chosen.length === 0) throw new CommandError('No role was found here.', EXIT.fault);

  const notes = own.map(
    (file) => `note: ${file} is private, and is left out. To add it, pass --allow-private.`,
  );
  const files = Array.from(portablePaths(analysis, chosen), ([file, path]): [string, string] => {
    const [text, keeps] = [analysis.text(file), allowSecrets === true || isVerbatim(file)];
    const outcome = keeps
      ? 'and is in the link.'
      : 'and is left out. To keep it, pass --allow-secrets.';
    for (const { line, kind } of findSecrets(path, text))
      notes.push(`warning: ${path}:${line} looks like ${kind}, ${outcome}`);
    return [path, keeps ? text : withoutSecrets(text)];
  });
  return { files, notes };
}
