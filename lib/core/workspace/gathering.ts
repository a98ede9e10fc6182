import { CLIENTS } from '../clients/clients';
import type { Problem } from '../document/problem';
import { errorMessage } from '../document/wording';
import { Analysis } from '../language/analysis';
import { inOneRoot, type Place, type PlaceOf } from '../language/place';
import type { Survey } from '../language/set-up/survey';
import type { Severities } from '../language/severities';
import { isZip } from './candidates';
import { decodeText, treeOf, type Content, type FileFault, type FileTree } from './file-tree';
import { findFiles, type FindOptions } from './find-files';
import { whyNamedIsNoAgent } from './judge-file';
import { unreadableProblem } from './left-out';
import { unzip } from './unzip';

/** From here on a folder's name tells whose the files are. */
const TELLING_FOLDER = new RegExp(
  `^(${['\\.[^./].*', '(sub-?)?agents?', 'plugins', 'src', 'config', ...CLIENTS.flatMap(({ personalFolder }) => personalFolder ?? [])].join('|')})$`,
  'i',
);

/** The folder that all the paths lie in, up to the first whose name `stops` it. */
export function commonFolder(paths: Iterable<string>, stops?: RegExp): string {
  const [first = [], ...others] = Array.from(paths, (path) => path.split('/').slice(0, -1));
  const end = first.findIndex(
    (name, depth) => stops?.test(name) === true || others.some((other) => other[depth] !== name),
  );
  return first
    .slice(0, end < 0 ? undefined : end)
    .map((name) => `${name}/`)
    .join('');
}

/** The folder around a repository's files, such as a zip's own. Nothing may depend on its name. */
export function commonRoot(paths: Iterable<string>): string {
  return commonFolder(paths, TELLING_FOLDER);
}

export function withoutRoot<Item>(
  files: ReadonlyMap<string, Item>,
  root: string,
): Map<string, Item> {
  return new Map(Array.from(files, ([path, content]) => [path.slice(root.length), content]));
}

interface TreeOptions extends FindOptions {
  /** See `Place`. */
  root: string;
  /** What the workspace calls the file at a path of the tree. Undefined to pass it over. */
  nameOf: (path: string) => string | undefined;
}

/** Collects one workspace from folders, zips and single files, with all that there is to say of the rest. */
export class Gathering {
  readonly files = new Map<string, string>();
  readonly unreadable: FileFault[] = [];
  readonly leftOut: FileFault[] = [];
  /** The files and folders that git ignores. */
  readonly ignored: string[] = [];
  /** What the configurations exclude, and their faults. */
  readonly exclude: string[] = [];
  readonly faults: Problem[] = [];
  /** The files that were not asked for, and are there so that what the others name can be found. */
  readonly context = new Set<string>();
  readonly surveys = new Map<string, Survey>();
  private readonly severities = new Map<string, Severities>();
  private readonly inherited = new Map<string, Severities>();
  private readonly places = new Map<string, Place>();

  readonly placeOf: PlaceOf = (file) => this.places.get(file) ?? this.placeOfNew(file);

  isNamed(file: string): boolean {
    return this.places.get(file)?.isNamed ?? false;
  }

  /** What the configuration above a file says of each rule. */
  severitiesOf(file: string): Severities {
    const { root } = this.placeOf(file);
    return { ...this.inherited.get(root), ...this.severities.get(root) };
  }

  /** Those of a configuration above a root. The root's own win. */
  inheritSeverities(root: string, severities: Severities): void {
    this.inherited.set(root, severities);
  }

  addTree(tree: FileTree, { root, nameOf, ...options }: TreeOptions): void {
    const { files, attached, sources, survey, unreadable, leftOut, ignored, configuration } =
      findFiles(tree, options);
    const renamed = (faults: FileFault[]): FileFault[] =>
      faults.flatMap(({ path, reason }) => {
        const file = nameOf(path);
        return file === undefined ? [] : { path: file, reason };
      });

    for (const [path, text] of files) {
      const file = nameOf(path);
      const place = {
        root,
        path,
        ...tree.encodingOf?.(path),
        attachedAs: attached.get(path),
        source: sources.get(path),
      };
      if (file !== undefined) this.add(file, text, { ...place, isNamed: this.isNamed(file) });
    }
    // Asked again, since naming the files has followed their links.
    if (survey) this.surveys.set(root, { ...survey, links: tree.aliases?.() });
    this.severities.set(root, configuration.rules);
    this.unreadable.push(...renamed(unreadable));
    for (const fault of renamed(leftOut)) this.leftOut.push(fault);
    for (const path of ignored) this.ignored.push(nameOf(path) ?? path);
    this.exclude.push(...configuration.exclude);
    this.faults.push(
      ...configuration.problems.map((problem) => ({
        ...problem,
        file: nameOf(problem.file) ?? problem.file,
      })),
    );
  }

  /** The rest of a project, of which some files were added already. Nothing is said of what it leaves out. */
  addContext(tree: FileTree, options: TreeOptions): void {
    const asked = new Set(this.files.keys());
    const [unreadable, leftOut] = [this.unreadable.length, this.leftOut.length];
    this.addTree(tree, options);
    [this.unreadable.length, this.leftOut.length] = [unreadable, leftOut];
    for (const file of this.files.keys()) if (!asked.has(file)) this.context.add(file);
  }

  /** Files that are at hand, as those of a drop. `prefix` goes before their paths. */
  addFolder(contents: ReadonlyMap<string, Content>, prefix: string = ''): void {
    const top = commonRoot(contents.keys());
    const root = prefix + top;
    this.addTree(treeOf(withoutRoot(contents, top)), { root, nameOf: (path) => root + path });
  }

  /** A file that the user asked for by itself counts by its content. */
  addNamed(file: string, content: Content, place: Place = inOneRoot(file)): void {
    try {
      if (content instanceof Error) throw content;
      if (typeof content !== 'string' && isZip(file))
        return this.addFolder(unzip(content), `${file}/`);

      const { text, ...savedAs } =
        typeof content === 'string' ? { text: content } : decodeText(content);
      const reason = whyNamedIsNoAgent(place.path, text);
      if (reason !== undefined) return void this.leftOut.push({ path: file, reason });
      this.add(file, text, { ...place, ...savedAs, isNamed: true });
    } catch (error) {
      this.unreadable.push({ path: file, reason: errorMessage(error) });
    }
  }

  add(file: string, text: string, place: Place): void {
    if (this.places.has(file) && place.isSupport) return;
    this.files.set(file, text);
    this.places.set(file, place);
  }

  analyse(lenient?: boolean): Analysis {
    return new Analysis(this.files, { lenient, placeOf: this.placeOf, surveys: this.surveys });
  }

  /** Errors about files that are no part of the analysis. */
  errors(): Problem[] {
    return [...this.faults, ...this.unreadable.map(unreadableProblem)];
  }

  /** A file that is added later, such as a draft, lies in the root that its name starts from. */
  private placeOfNew(file: string): Place {
    for (const [known, { root, path }] of this.places) {
      const prefix = known.slice(0, known.length - path.length);
      if (known.endsWith(path) && file.startsWith(prefix))
        return { root, path: file.slice(prefix.length) };
    }
    return inOneRoot(file);
  }
}
