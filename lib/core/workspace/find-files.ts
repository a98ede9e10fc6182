import { claimOf, isSupportFile } from '../clients/formats';
import type { Source } from '../document/source';
import { baseName } from '../document/file-path';
import { languageByEnding } from '../document/language';
import { LIMITS } from '../document/limits';
import { fileProblem } from '../document/problem';
import { errorMessage } from '../document/wording';
import { plainFile } from '../formats/items/files';
import { SKILL_FILE } from '../formats/items/skills';
import { holdsRoles, isManifestPath, isRolePath } from '../kinds/kinds';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import type { Attachment } from '../language/place';
import type { Survey } from '../language/set-up/survey';
import { overLimitMessage } from '../language/workspace-limits';
import { RECEIPTS_FILE, receiptsByPath } from '../receipts/receipts';
import { Attacher } from './attach-files';
import { inItemFolder, isClientFolder, whyNoProject } from './candidates';
import { NO_CONFIGURATION, readConfiguration, type ReadConfiguration } from './configuration';
import { neighboursIn, type FileFault, type FileTree } from './file-tree';
import {
  isLookAlike,
  judgeClaimed,
  judgeContent,
  judgeStray,
  mayBeCollected,
  whyAside,
  type Verdict,
} from './judge-file';
import { IGNORED_BY_GIT, listFiles, matcherOf } from './list-files';

export interface FindOptions {
  /** The folder to search, where that is not the whole tree. */
  start?: string;
  /** Stands in for the configuration's own. */
  exclude?: readonly string[];
  /** A file that counts whatever its text is just now, as one that is being edited. */
  keeps?: (path: string) => boolean;
}

export interface FoundFiles {
  /** The text of each file that counts, or that bears on how those are read. */
  files: Map<string, string>;
  /** Those of them that count only because of another. */
  attached: Map<string, Attachment>;
  /** Those that had to be parsed on the way. */
  sources: Map<string, Source | undefined>;
  /** Absent where only a part of the tree was searched. */
  survey?: Survey;
  /** What should count, and cannot be read. */
  unreadable: FileFault[];
  /** What could be taken for an agent, and does not count. */
  leftOut: FileFault[];
  /** The folders that were not looked into. */
  skippedFolders: string[];
  /** The files and folders that git ignores. */
  ignored: string[];
  configuration: ReadConfiguration;
  /** Some client has agents or rules here, so only what a client loads counts. */
  holdsProject: boolean;
}

/** Words that a data file must have for it to be worth parsing as a client's. */
const DATA_SIGNS = /\b(role_id|customModes|backstory)\b/;

const UNOPENED = 'It belongs to a skill, and is not opened: it is not text, or is too long.';

function configurationOf(tree: FileTree, { exclude }: FindOptions): ReadConfiguration {
  try {
    const text = tree.read(CONFIGURATION_FILE);
    const read = text === undefined ? NO_CONFIGURATION : readConfiguration(text);
    return exclude ? { ...read, exclude: [...exclude] } : read;
  } catch (error) {
    return {
      ...NO_CONFIGURATION,
      problems: [fileProblem(CONFIGURATION_FILE, 'file/unreadable', errorMessage(error))],
    };
  }
}

function isMissed({ path }: FileFault): boolean {
  return (
    isClientFolder(baseName(path.replace(/\/$/, ''))) || inItemFolder(path) || isRolePath(path)
  );
}

/** A manifest that an export wrote from one that is here would be a second role of the same name. */
function dropGeneratedManifests(files: Map<string, string>): void {
  for (const [path, [receipt]] of receiptsByPath(files.get(RECEIPTS_FILE))) {
    const isWhole = receipt?.slot.kind === 'file' && isManifestPath(path);
    if (isWhole && files.has(receipt.source ?? '')) files.delete(path);
  }
}

/** Decides which files of a repository, or of any folder, make up its workspace. */
export function findFiles(tree: FileTree, options: FindOptions = {}): FoundFiles {
  const configuration = configurationOf(tree, options);
  const listing = listFiles(tree, configuration, options.start ?? '');
  const { paths, skipped, unreadable, closed } = listing;
  const sources = new Map<string, Source | undefined>();
  const neighbours = neighboursIn(tree, options.start ? undefined : new Set(paths), sources);
  const included = matcherOf(configuration.include);

  const claims = new Map(paths.map((path) => [path, claimOf(path, neighbours)]));
  const placed = [...claims].flatMap(([path, claimed]) =>
    claimed && !claimed.format.fileName && !isManifestPath(path) && !whyAside(path, claimed)
      ? claimed.format
      : [],
  );
  const holdsProject = placed.some(({ isRole }) => isRole);
  const holdsSkills = placed.some(({ item }) => item === 'skill');

  const judge = (path: string, text: () => string): Verdict => {
    const claimed = claims.get(path);
    const isIncluded = included.ignores(path);
    if (path === CONFIGURATION_FILE) return true;
    if (options.keeps?.(path)) return true;
    // A skill's other files come with the skill, if that counts.
    if (claimed?.format === plainFile) return undefined;

    if (claimed)
      return (
        (isIncluded ? undefined : whyAside(path, claimed)) ??
        judgeClaimed(path, text(), claimed, neighbours)
      );
    if (isSupportFile(path))
      return isIncluded || whyNoProject(path, false) === undefined || undefined;

    const isPlaced = holdsProject || (holdsSkills && baseName(path) === SKILL_FILE);
    const byContent = isIncluded || (!isPlaced && mayBeCollected(path));
    if (!isIncluded && languageByEnding(path) === undefined && !inItemFolder(path))
      return undefined;
    if (!isManifestPath(path)) return byContent ? judgeContent(path, text()) : judgeStray(path);
    if (holdsRoles(path, text())) return true;
    // MPLP's frozen format is no client's, so it counts wherever it lies.
    const isWorthParsing = DATA_SIGNS.test(text()) && (byContent || text().includes('role_id'));
    return isWorthParsing ? judgeContent(path, text()) : judgeStray(path);
  };

  const [files, leftOut] = [new Map<string, string>(), skipped.filter(isMissed)];
  for (const { path } of closed) leftOut.push({ path, reason: 'It cannot be read.' });
  let room: number = LIMITS.workspaceBytes;
  for (const path of paths) {
    let read: string | undefined;
    const text = (): string => (read ??= tree.read(path) ?? '');
    try {
      const verdict = judge(path, text);
      if (typeof verdict === 'string') leftOut.push({ path, reason: verdict });
      if (verdict !== true) continue;
      if (text().length > room) throw new Error(overLimitMessage('bytes'));
      room -= text().length;
      files.set(path, text());
    } catch (error) {
      const isExpected =
        claims.get(path) ?? (isRolePath(path) || isLookAlike(path) || options.keeps?.(path));
      if (isExpected || read !== undefined) unreadable.push({ path, reason: errorMessage(error) });
    }
  }

  dropGeneratedManifests(files);
  const attacher = new Attacher(tree, listing, files, neighbours);
  const { attached } = attacher;
  for (const [path, reason] of attacher.unreadable)
    if (unreadable.every((fault) => fault.path !== path)) unreadable.push({ path, reason });
  const uncertain = [...files.keys()].filter((path) => tree.encodingOf?.(path)?.isUncertain);
  const survey = {
    ...attacher.survey(),
    unreadable: unreadable.map(({ path }) => path),
    ...(uncertain.length > 0 && { uncertain }),
  };
  for (const path of survey.unopened ?? []) leftOut.push({ path, reason: UNOPENED });
  return {
    files,
    attached,
    sources,
    survey: options.start ? undefined : survey,
    unreadable,
    leftOut: leftOut.filter(({ path }) => !attached.has(path)),
    ignored: skipped.flatMap(({ path, reason }) => (reason === IGNORED_BY_GIT ? path : [])),
    skippedFolders: [...skipped, ...closed]
      .map(({ path }) => path)
      .filter((path) => path.endsWith('/')),
    configuration,
    holdsProject,
  };
}
