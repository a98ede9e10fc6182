import { homedir } from 'node:os';
import { basename, dirname, join, normalize, relative, resolve, sep } from 'node:path';
import { claimOf, SUPPORT_FILES } from '@/lib/core/clients/formats';
import { isMarkdown } from '@/lib/core/document/language';
import { remember } from '@/lib/core/document/remember';
import { readSource } from '@/lib/core/document/source';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { plainFile } from '@/lib/core/formats/items/files';
import { isManifestPath, isRolePath } from '@/lib/core/kinds/kinds';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import { inAgentsFolder, isClientFolder } from '@/lib/core/workspace/candidates';
import { NO_CONFIGURATION, readConfiguration } from '@/lib/core/workspace/configuration';
import { neighboursIn, tryReading, type FileTree } from '@/lib/core/workspace/file-tree';
import type { FindOptions } from '@/lib/core/workspace/find-files';
import { Gathering } from '@/lib/core/workspace/gathering';
import { listFiles } from '@/lib/core/workspace/list-files';
import { readBytes, realOrGiven, statOfPath, withSlashes } from './disk';
import { DiskTree } from './disk-tree';
import { repositoryTop } from './repository-top';

export interface GatherOptions extends Pick<FindOptions, 'exclude'> {
  /** Files to pass over, by their real paths. One that is named is taken all the same. */
  skips?: (realPath: string) => boolean;
  /** For a path that is only a part of a project: read the rest too, as `context`. */
  withProjects?: boolean;
  /** The part of a file's text that is input. */
  usersPart?: (realPath: string, text: string) => string;
}

/** How far above a file its client's folder or its plugin's top may lie. */
const MOST_LEVELS = 6;
const MOST_PROBES = 5;

/** Finds the projects above paths, reading each folder's files once. */
class Roots {
  private readonly neighboursOf = remember((root: string) => neighboursIn(new DiskTree(root)));

  /** The folder that a file's client would take as its root, if the file lies where one looks. */
  of(file: string, from: string = dirname(file)): string | undefined {
    let found: string | undefined;
    for (
      let [root, level] = [from, 0];
      level < MOST_LEVELS;
      [root, level] = [dirname(root), level + 1]
    ) {
      const claimed = claimOf(withSlashes(relative(root, file)), this.neighboursOf(root));
      if (claimed?.format.fileName !== undefined) return undefined;
      const isPlaced = claimed?.format !== plainFile || claimed.claim.inner !== undefined;
      if (claimed?.claim.project === '' && isPlaced) found = root;
    }
    return found;
  }

  /** The same for a folder that lies inside a client's own, such as its folder of agents. */
  above(folder: string, tree: DiskTree): string | undefined {
    const isInside = folder
      .split(sep)
      .slice(-MOST_LEVELS)
      .some((name) => isClientFolder(name) || /^(agents|skills|commands|hooks|config)$/.test(name));
    if (!isInside) return undefined;

    const { paths } = listFiles(tree, NO_CONFIGURATION, '');
    const probes = [
      ...paths.filter(inAgentsFolder).slice(0, MOST_PROBES),
      ...paths.slice(0, MOST_PROBES),
      ...paths.slice(-MOST_PROBES),
    ];
    return probes
      .map((path) => this.of(join(folder, path), dirname(folder)))
      .find((root) => root !== undefined);
  }
}

/** The files under the command line's PATHs, each once however many links lead to it. */
class PathGatherer {
  readonly gathering = new Gathering();
  private readonly roots = new Roots();
  private readonly names = new Map<string, string>();
  /** The projects of which only a part was asked for. */
  private readonly partRoots = new Set<string>();

  constructor(private readonly options: GatherOptions) {}

  addFile(path: string): void {
    const [file, absolute] = [withSlashes(normalize(path)), resolve(path)];
    if (!this.claim(realOrGiven(path), file)) return;

    const isManifest = isManifestPath(file) && isRolePath(file);
    const root = isManifest ? undefined : (this.roots.of(absolute) ?? this.topOfText(absolute));
    const folder = root ?? dirname(absolute);
    this.gathering.addNamed(file, readBytes(path), {
      root: rootName(folder),
      path: withSlashes(relative(folder, absolute)),
    });
    if (root !== undefined) this.partRoots.add(root);
    this.inheritSeverities(folder);
  }

  addFolder(path: string): void {
    const folder = resolve(path);
    const root = this.roots.above(folder, new DiskTree(folder)) ?? folder;
    const start = root === folder ? '' : `${withSlashes(relative(root, folder))}/`;
    this.gathering.addTree(...this.treeAt(root, path, start));
    if (start !== '') this.partRoots.add(root);
    this.inheritSeverities(root);
  }

  addSurroundings(): void {
    for (const root of this.partRoots) {
      if (!this.options.withProjects) this.addSupport(root);
      else if (!this.gathering.surveys.has(rootName(root)))
        this.gathering.addContext(...this.treeAt(root, relative('.', root), ''));
    }
  }

  /** Instructions apply from the repository's top, and any Markdown file may be one that they import. */
  private topOfText(file: string): string | undefined {
    if (!this.options.withProjects || !isMarkdown(file)) return undefined;
    const isInstructions = claimOf(basename(file), NO_NEIGHBOURS) !== undefined;
    const folder = dirname(file);
    const top = repositoryTop(folder);
    if (isInstructions) return top ?? (folder === homedir() ? undefined : folder);
    // One with a header counts by its content, as an agent of a collection does.
    const text = top && tryReading(new DiskTree(folder), basename(file));
    return text && !readSource(file, text).hasHeader ? top : undefined;
  }

  /** A part of a repository is judged as the whole is. */
  private inheritSeverities(root: string): void {
    const top = this.options.withProjects ? repositoryTop(root) : undefined;
    const text = top && top !== root && tryReading(new DiskTree(top), CONFIGURATION_FILE);
    if (text) this.gathering.inheritSeverities(rootName(root), readConfiguration(text).rules);
  }

  /** `path` is what the user calls the folder `start`. */
  private treeAt(root: string, path: string, start: string): Parameters<Gathering['addTree']> {
    const disk = new DiskTree(root);
    const { skips, usersPart, exclude } = this.options;

    // A file that several paths lead to goes by the first, and the clients of the others load it too.
    const firstPaths = new Map<string, string>();
    const aliases: [string, string][] = [];
    const tree: FileTree = {
      isComplete: true,
      exists: (inner) => disk.exists(inner),
      aliases: () => aliases,
      list: (inner) =>
        disk
          .list(inner)
          .filter(({ name, isFolder }) => isFolder || !skips?.(disk.realPathOf(inner + name))),
      read(inner) {
        const text = disk.read(inner);
        return text === undefined || !usersPart ? text : usersPart(disk.realPathOf(inner), text);
      },
      isTracked: (inner) => disk.isTracked(inner),
      encodingOf: (inner) => disk.encodingOf(inner),
    };
    const nameOf = (inner: string): string | undefined => {
      const file = withSlashes(
        join(path, inner.startsWith(start) ? inner.slice(start.length) : relative(start, inner)),
      );
      const real = disk.realPathOf(inner);
      const first = firstPaths.get(real) ?? inner;
      firstPaths.set(real, first);
      if (first !== inner) aliases.push([inner, first]);
      return this.claim(real, file) ? file : undefined;
    };
    return [tree, { root: rootName(root), start, exclude, nameOf }];
  }

  /** Whether a file may go by this name: it has none yet, or this one. */
  private claim(real: string, file: string): boolean {
    if (!this.names.has(real)) this.names.set(real, file);
    return this.names.get(real) === file;
  }

  private addSupport(root: string): void {
    for (const path of SUPPORT_FILES) {
      const file = join(root, path);
      const text = this.names.has(realOrGiven(file))
        ? undefined
        : tryReading(new DiskTree(root), path);
      if (text !== undefined)
        this.gathering.add(withSlashes(file), text, {
          root: rootName(root),
          path,
          isSupport: true,
        });
    }
  }
}

function rootName(folder: string): string {
  return withSlashes(join(folder, sep));
}

export function gatherPaths(paths: readonly string[], options: GatherOptions = {}): Gathering {
  const folders = new Set(paths.filter((path) => statOfPath(path).isDirectory()));
  const gatherer = new PathGatherer(options);
  // Files go first, so that one which is named and also lies in a named folder counts as named.
  for (const path of paths) if (!folders.has(path)) gatherer.addFile(path);
  for (const path of folders) gatherer.addFolder(path);
  gatherer.addSurroundings();
  return gatherer.gathering;
}
