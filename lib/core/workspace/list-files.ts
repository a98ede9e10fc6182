import ignore, { type Ignore } from 'ignore';
import { claimOf } from '../clients/formats';
import { withoutBom } from '../document/decode';
import { folderOf } from '../document/file-path';
import { errorMessage } from '../document/wording';
import { NO_NEIGHBOURS } from '../formats/format';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import { holdsWorktrees, isForItems, isIgnoredFolder, isWorthReading } from './candidates';
import type { ReadConfiguration } from './configuration';
import { tryReading, type FileFault, type FileTree, type TreeEntry } from './file-tree';

export interface Listing {
  paths: string[];
  /** The files that count only if an item names them. */
  others: string[];
  /** Whether git ignores one of those, or the configuration excludes it. */
  isLeftOut: (path: string) => boolean;
  /** The files and folders that git ignores or the configuration excludes. */
  skipped: FileFault[];
  unreadable: FileFault[];
  /** The folders that cannot be read, and are not known to hold items: a database's, for one. */
  closed: FileFault[];
}

export const IGNORED_BY_GIT = `Git ignores it. To count it, add it to \`include\` in ${CONFIGURATION_FILE}.`;
export const EXCLUDED = `It is under \`exclude\` in ${CONFIGURATION_FILE}.`;

const WORKTREES = 'It holds other checkouts of this repository.';

/** Patterns as in `.gitignore`. */
export function matcherOf(patterns: string | readonly string[]): Ignore {
  return ignore({ allowRelativePaths: true, ignorecase: false }).add(patterns);
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

/** The deepest file with a word on the path decides. */
function isIgnored(path: string, files: readonly IgnoreFile[]): boolean | undefined {
  for (const { folder, rules } of files.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The files worth reading below `start`. A folder that is left out is not looked into. */
export function listFiles(
  tree: FileTree,
  { include, exclude }: ReadConfiguration,
  start: string,
): Listing {
  // Most files are never asked about, so their folder keeps the way to tell.
  const reasons = new Map<string, (path: string) => string | undefined>();
  const isLeftOut = (path: string): boolean => reasons.get(folderOf(path))?.(path) !== undefined;
  const listing: Listing = {
    paths: [],
    others: [],
    isLeftOut,
    skipped: [],
    unreadable: [],
    closed: [],
  };
  const [included, excluded] = [matcherOf(include), matcherOf(exclude)];
  const isWanted = (path: string): boolean =>
    included.ignores(path) ||
    include.some((pattern) => pattern.replace(/^\//, '').startsWith(path)) ||
    claimOf(path, NO_NEIGHBOURS)?.claim.isPrivate === true ||
    (tree.isTracked?.(path) ?? false);

  const visit = (folder: string, above: readonly IgnoreFile[], inIgnored: boolean): void => {
    let entries: TreeEntry[];
    try {
      entries = tree.list(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      const isNeeded = folder === start || isForItems(folder) || isWanted(folder);
      const faults = isNeeded ? listing.unreadable : listing.closed;
      return void faults.push({ path: folder, reason: errorMessage(error) });
    }
    const own =
      entries.some(({ name }) => name === '.gitignore') && tryReading(tree, `${folder}.gitignore`);
    const ignoreFiles = own ? [...above, { folder, rules: matcherOf(withoutBom(own)) }] : above;

    const ignores = (path: string): boolean => inIgnored || isIgnored(path, ignoreFiles) === true;
    const whyLeftOut = (path: string): string | undefined => {
      // Or it could hide a change of itself.
      if (path === CONFIGURATION_FILE) return undefined;
      if (exclude.length > 0 && excluded.ignores(path)) return EXCLUDED;
      if (holdsWorktrees(path) && !isWanted(path)) return WORKTREES;
      return ignores(path) && !isWanted(path) ? IGNORED_BY_GIT : undefined;
    };
    reasons.set(folder, whyLeftOut);

    for (const { name, isFolder } of entries) {
      const path = folder + name + (isFolder ? '/' : '');
      if (isFolder && isIgnoredFolder(name)) continue;
      if (!isFolder && (name === '.gitignore' || !isWorthReading(path))) {
        listing.others.push(path);
        continue;
      }
      const reason = whyLeftOut(path);
      if (reason !== undefined) listing.skipped.push({ path, reason });
      else if (isFolder) visit(path, ignoreFiles, ignores(path));
      else listing.paths.push(path);
    }
  };
  visit(start, [], false);
  return listing;
}
