import { folderOf } from '@/lib/core/document/file-path';
import type { Problem } from '@/lib/core/document/problem';
import { remember } from '@/lib/core/document/remember';
import { valueAt } from '@/lib/core/document/value';
import { IDENTITY_PATH } from '@/lib/core/identity/roster';
import { holdsRoles, isManifestPath } from '@/lib/core/kinds/kinds';
import type { Analysis } from '@/lib/core/language/analysis';
import { readManifests } from '@/lib/core/language/read-manifests';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { tryReading } from '@/lib/core/workspace/file-tree';
import { Gathering } from '@/lib/core/workspace/gathering';
import { realOrGiven, tryStat } from './disk';
import { DiskTree } from './disk-tree';
import { gatherPaths, type GatherOptions } from './gather-paths';

export interface LoadedWorkspace {
  analysis: Analysis;
  gathering: Gathering;
  /** Faults of files that are no part of the analysis. */
  unreadable: Problem[];
  /** The documents that were asked for, rather than found beside them. */
  documents: RoleDocument[];
}

export interface LoadOptions extends GatherOptions {
  lenient?: boolean;
  /** For a command that has nothing to say of clients' own files. */
  manifestsOnly?: boolean;
}

type RoleFile = [path: string, text: string];

/** Stands among the names for every roster of a folder. */
const ROSTERS = '\0rosters';

/** The manifests directly in a folder, by each name that they answer to. */
function manifestsIn(folder: string, isLoaded: (path: string) => boolean): Map<string, RoleFile[]> {
  const byName = new Map<string, RoleFile[]>();
  const tree = new DiskTree(folder || '.');
  const names = tryStat(folder || '.')?.isDirectory() ? tree.list('').map(({ name }) => name) : [];

  for (const name of names.filter(isManifestPath).sort()) {
    const [path, text] = [
      folder + name,
      isLoaded(folder + name) ? undefined : tryReading(tree, name),
    ];
    if (text === undefined || !holdsRoles(path, text)) continue;

    const known = readManifests(path, text, Infinity).flatMap(({ names: own, parts, kind }) => [
      ...(kind?.holdsRoster ? [ROSTERS] : []),
      ...own.map((written) => written.name),
      ...parts.map(({ uuid }) => uuid),
    ]);
    for (const key of new Set(known)) byName.set(key, [...(byName.get(key) ?? []), [path, text]]);
  }
  return byName;
}

/** Adds the roles and rosters that are needed but were not given, if they lie beside what needs them. */
function addNeighbours(analysis: Analysis): void {
  let loaded: Set<string> | undefined;
  const isLoaded = (path: string): boolean =>
    (loaded ??= new Set(analysis.paths().map(realOrGiven))).has(realOrGiven(path));
  const rolesIn = remember((folder: string) => manifestsIn(folder, isLoaded));

  for (;;) {
    const additions = analysis
      .roles()
      .flatMap(({ id, file, role }) => {
        const missing = analysis.linksOf(id).filter(({ fault }) => fault === 'missing');
        const hasIdentity = valueAt(role, IDENTITY_PATH) !== undefined;
        const wanted = [...missing.map(({ target }) => target), ...(hasIdentity ? [ROSTERS] : [])];
        return wanted.flatMap((name) => rolesIn(folderOf(file)).get(name) ?? []);
      })
      .filter(([path]) => !analysis.has(path));
    if (additions.length === 0) return;
    analysis.update(new Map(additions));
  }
}

/** The roles under the command line's PATHs, in any format. */
export function loadWorkspace(
  paths: readonly string[],
  options: LoadOptions = {},
): LoadedWorkspace {
  const gathering = gatherPaths(paths, options);
  const isOurs = (file: string): boolean =>
    !options.manifestsOnly || gathering.isNamed(file) || isManifestPath(file);
  for (const file of gathering.files.keys()) if (!isOurs(file)) gathering.files.delete(file);

  const analysis = gathering.analyse(options.lenient);
  if (options.manifestsOnly) {
    const foreign = analysis.documents().filter(({ native }) => native);
    analysis.update(foreign.map(({ file }) => [file, undefined]));
  }
  addNeighbours(analysis);

  const documents = analysis.roles().filter(({ file }) => gathering.files.has(file));
  const unreadable = gathering.errors().filter(({ file }) => isOurs(file) || paths.includes(file));
  return { analysis, gathering, unreadable, documents };
}
