import { realpathSync } from 'node:fs';
import { remember } from '@/lib/core/document/remember';
import type { Refusal } from '@/lib/core/export/export-manifests';
import { withoutOwnParts, type Receipt } from '@/lib/core/export/plan-writes';
import type { RoleSources } from '@/lib/core/formats/role-source';
import { ImportPlanner, knownDocuments } from '@/lib/core/import/plan-import';
import type { ReadOptions } from '@/lib/core/import/read-file';
import type { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { FileFinder, readBytes, type FoundFile } from './disk';
import { loadFound } from './load-workspace';
import { readSources } from './read-sources';

export interface LoadedRoles {
  analysis: Analysis;
  /** The roles that were asked for. Parents that were only found beside them are not among these. */
  documents: RoleDocument[];
  /** The file on disk that each role came from, by name. */
  origins: Map<string, string>;
  /** What the files of other tools say beyond the roles made from them. */
  sources: RoleSources;
  /** Files that should hold roles but cannot be read. */
  failures: Refusal[];
  /** What importing found worth saying. */
  notes: string[];
}

function realOrGiven({ path }: FoundFile): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

interface LoadOptions extends Pick<ReadOptions, 'unseen'> {
  /** What an earlier export wrote in a file. That is not input. */
  receiptsOf?: (realPath: string) => Receipt[];
}

/** The roles under `paths`, in any format. */
export function loadAnyFormat(
  paths: readonly string[],
  { receiptsOf, unseen }: LoadOptions = {},
): LoadedRoles {
  const finder = new FileFinder();
  const writtenIn = remember((file: FoundFile): Receipt[] => receiptsOf?.(realOrGiven(file)) ?? []);
  const isWhole = ({ slot }: Receipt): boolean => slot.kind === 'file';
  const found = finder.find(paths).filter((file) => file.named || !writtenIn(file).some(isWhole));
  const usersPart = (file: FoundFile): Uint8Array | string => {
    const [bytes, parts] = [
      readBytes(file),
      writtenIn(file).filter((receipt) => !isWhole(receipt)),
    ];
    if (typeof bytes === 'string' || parts.length === 0) return bytes;
    return Buffer.from(withoutOwnParts(Buffer.from(bytes).toString(), parts) ?? '');
  };
  // Manifests are taken as they are: one with an error must be mended by its owner, not guessed at.
  const readings = readSources(found, { normalise: false, unseen }, usersPart);
  const isManifest = new Set(
    readings.filter(({ manifests }) => manifests[0]?.path !== undefined).map(({ file }) => file),
  );
  const foreign = readings.filter(({ file }) => !isManifest.has(file));

  const known = knownDocuments(readings);
  const { analysis, unreadable } = loadFound(
    found.filter(({ path }) => isManifest.has(path)),
    finder,
    { known },
  );
  const { entries, changes, sources } = new ImportPlanner(foreign, analysis).plan();
  analysis.update(changes, known);

  const imported = new Set(changes.map(([path]) => path));
  const documents = analysis
    .documents()
    .filter(({ file }) => isManifest.has(file) || imported.has(file));
  const origins = new Map([
    ...documents.map(({ name, file }) => [name, file] as const),
    ...entries.flatMap(({ file, roles }) => roles.map((name) => [name, file] as const)),
  ]);
  const warnings = documents
    .flatMap((document) => analysis.problemsOf(document))
    .filter(({ severity }) => severity === 'warning');
  return {
    analysis,
    documents,
    origins,
    sources,
    failures: entries
      .filter(({ status }) => status === 'failed')
      .map(({ file, notes }) => ({ role: file, reason: notes.join(' ') }))
      .concat(unreadable.map(({ file, message }) => ({ role: file, reason: message }))),
    notes: [
      ...entries
        .filter(({ roles }) => roles.length > 0)
        .flatMap(({ file, notes }) => notes.map((note) => `${file}: ${note}`)),
      ...warnings
        .filter(({ file }) => isManifest.has(file))
        .map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ],
  };
}
