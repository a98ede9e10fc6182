/**
 * What is known of a repository beyond the files that the workspace holds. Without one, as for a
 * link, the workspace may be only a part of a set-up, and nothing is said to be missing.
 */
export interface Survey {
  /** The files that items name and that do not exist. Left out where the repository is not at hand. */
  absent?: string[];
  /** The file patterns that match no file, each from the repository's top. */
  unmatched?: string[];
  /** The files of skills that are not text, and so are not in the workspace. */
  unopened?: string[];
  /** The files that count and cannot be read. */
  unreadable?: string[];
  /** The files that are neither UTF-8 nor have a BOM. */
  uncertain?: string[];
  /** Links within the repository, each with its target. A folder's paths end in a slash. */
  links?: [link: string, target: string][];
}

/** The other paths that links give a file. */
export function aliasesOf(path: string, { links = [] }: Survey): string[] {
  return links.flatMap(([link, target]) => {
    const leadsHere = target.endsWith('/') ? path.startsWith(target) : path === target;
    return leadsHere ? link + path.slice(target.length) : [];
  });
}

/** The path of the file that a path leads to. */
export function realPathIn(path: string, { links = [] }: Survey): string {
  const reversed = links.map(([link, target]): [string, string] => [target, link]);
  return aliasesOf(path, { links: reversed })[0] ?? path;
}

/** A pattern as it is looked for. Undefined for one that only takes away, or cannot be judged. */
export function patternFromTop(pattern: string, project: string): string | undefined {
  return /^!|[()$]/.test(pattern) ? undefined : project + pattern.replace(/^\.?\//, '');
}
