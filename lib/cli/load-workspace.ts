import { decode } from '@/lib/core/document/decode';
import { folderOf } from '@/lib/core/document/file-path';
import { LIMITS } from '@/lib/core/document/limits';
import { fileProblem, type Problem } from '@/lib/core/document/problem';
import { valueAt } from '@/lib/core/document/value';
import { IDENTITY_PATH } from '@/lib/core/identity/roster';
import { Analysis } from '@/lib/core/language/analysis';
import { readDocuments, type KnownDocuments } from '@/lib/core/language/role-document';
import { holdsRoles, isManifestPath, isRolePath } from '@/lib/core/kinds/kinds';
import { FileFinder, readBytes, type FoundFile } from './disk';

export interface LoadedWorkspace {
  analysis: Analysis;
  /** Files that should hold roles but could not be read. */
  unreadable: Problem[];
  /** The files that were asked for, rather than found beside them. */
  given: string[];
}

type RoleFile = [path: string, text: string];

function readRoleFiles(found: FoundFile[]): { files: RoleFile[]; unreadable: Problem[] } {
  const files: RoleFile[] = [];
  const unreadable: Problem[] = [];
  // Counted here too, since all the files are in memory before the analysis counts them.
  let room: number = LIMITS.workspaceBytes;
  for (const file of found.filter(({ path, named }) => named || isManifestPath(path))) {
    const bytes = readBytes(file, room);
    const text = typeof bytes === 'string' ? undefined : decode(bytes)?.text;
    if (text !== undefined) {
      if (!file.named && !holdsRoles(file.path, text)) continue;
      files.push([file.path, text]);
      room -= bytes.length;
    } else if (file.named || isRolePath(file.path)) {
      const reason =
        typeof bytes === 'string' ? bytes : 'This is not a text file. Save it as UTF-8.';
      unreadable.push(fileProblem(file.path, 'file/unreadable', reason));
    }
  }
  return { files, unreadable };
}

/** Stands among the names for every roster of a folder. */
const ROSTERS = '\0rosters';

/** Adds the roles and rosters that are needed but were not given, if they lie beside what needs them. */
function addNeighbours(analysis: Analysis, finder: FileFinder): void {
  const folders = new Map<string, Map<string, RoleFile[]>>();
  const rolesIn = (folder: string): Map<string, RoleFile[]> => {
    const known = folders.get(folder);
    if (known) return known;
    const byName = new Map<string, RoleFile[]>();
    for (const file of readRoleFiles(finder.beside(folder || '.')).files) {
      const known = readDocuments(...file, Infinity).flatMap(({ names, parts, kind }) => [
        ...(kind?.id === 'roster' ? [ROSTERS] : []),
        ...names.map(({ name }) => name),
        ...parts.map(({ uuid }) => uuid),
      ]);
      for (const name of new Set(known)) {
        byName.set(name, [...(byName.get(name) ?? []), file]);
      }
    }
    folders.set(folder, byName);
    return byName;
  };

  for (;;) {
    const additions = analysis
      .documents()
      .flatMap(({ id, file, parsed }) => {
        const missing = analysis.linksOf(id).filter(({ fault }) => fault === 'missing');
        const hasIdentity = valueAt(parsed.value, IDENTITY_PATH) !== undefined;
        const wanted = [...missing.map(({ target }) => target), ...(hasIdentity ? [ROSTERS] : [])];
        return wanted.flatMap((name) => rolesIn(folderOf(file)).get(name) ?? []);
      })
      .filter(([path]) => analysis.documentsOf(path).length === 0);
    if (additions.length === 0) return;
    analysis.update(new Map(additions));
  }
}

export function loadWorkspace(paths: readonly string[], lenient?: boolean): LoadedWorkspace {
  const finder = new FileFinder();
  return loadFound(finder.find(paths), finder, { lenient });
}

export function loadFound(
  found: FoundFile[],
  finder: FileFinder,
  { lenient, known }: { lenient?: boolean; known?: KnownDocuments } = {},
): LoadedWorkspace {
  const { files, unreadable } = readRoleFiles(found);
  const analysis = new Analysis(new Map(), { lenient });
  analysis.update(files, known);
  addNeighbours(analysis, finder);
  return { analysis, unreadable, given: files.map(([path]) => path) };
}
