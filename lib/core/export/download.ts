import { zipSync, type ZippableFile } from 'fflate';
import { baseName, safeName, safePath, UniqueNames } from '../document/file-path';
import type { Syntax } from '../document/parse';
import { joinFiles } from '../document/slice';
import type { ExportedFile } from './export-manifests';

export interface Download {
  fileName: string;
  mediaType: string;
  bytes: Uint8Array;
}

const encoder = new TextEncoder();

// A fixed date makes the same files give the same zip. Zip dates are local, and start in 1980.
const ZIP_DATE = new Date(2000, 0, 1);

/** A hook's script that cannot be run would let every call through. */
export function isProgram(text: string): boolean {
  return text.startsWith('#!');
}

/** Made on Unix, with the mode of a file that anyone may run. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

export function zipDownload(files: readonly ExportedFile[], name: string): Download {
  const entryOf = (text: string): ZippableFile => [
    encoder.encode(text),
    isProgram(text) ? EXECUTABLE : {},
  ];
  const entries = Object.fromEntries(files.map(({ path, text }) => [path, entryOf(text)]));
  const bytes = zipSync(entries, { mtime: ZIP_DATE });
  return { fileName: `${safeName(name)}.zip`, mediaType: 'application/zip', bytes };
}

export function singleFileDownload(
  files: readonly ExportedFile[],
  name: string,
  syntax: Syntax,
): Download {
  const only = files.length === 1 ? files[0] : undefined;
  const texts = files.map(({ text }) => text);
  return {
    fileName: only ? baseName(only.path) : `${safeName(name)}.role.${syntax}`,
    mediaType: `application/${syntax}`,
    bytes: encoder.encode(joinFiles(texts, syntax)),
  };
}

/** A workspace's files exactly as they are. */
export function filesAsZip(files: Iterable<readonly [string, string]>, name: string): Download {
  const paths = new UniqueNames();
  return zipDownload(
    Array.from(files, ([path, text]) => ({ path: paths.claimPath(safePath(path)), text })),
    name,
  );
}
