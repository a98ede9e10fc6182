import { splitOutsideBrackets } from '../document/split-list';

const MOST_EXPANSIONS = 100;
const LONGEST_EXPANDED = 1000;

function expand(pattern: string): string[] {
  const results = [pattern];
  if (pattern.length > LONGEST_EXPANDED || !pattern.includes('{')) return results;
  for (let index = 0; index < results.length;) {
    const [, before, choices, after] =
      /^([^]*)\{([^{}]*,[^{}]*)\}([^]*)$/.exec(results[index] ?? '') ?? [];
    if (choices === undefined) index++;
    else
      results.splice(index, 1, ...choices.split(',').map((choice) => `${before}${choice}${after}`));
    if (results.length > MOST_EXPANSIONS) return [pattern];
  }
  return results;
}

/** `*.{c,h}` as `*.c` and `*.h`, for tools that split a line of globs at every comma. */
export function expandGlobs(patterns: readonly string[]): string[] {
  return [...new Set(patterns.flatMap(expand))];
}

/** A regular expression for the paths that a glob matches. */
export function globToRegex(glob: string): string {
  const tokens: Record<string, string> = {
    '**/': '(?:.*/)?',
    '**': '.*',
    '*': '[^/]*',
    '?': '[^/]',
  };
  const sources = expand(glob).map((one) =>
    one.replace(/\*\*\/?|[*?]|[.+^$()|[\]{}\\]/g, (token) => tokens[token] ?? `\\${token}`),
  );
  return `^(?:${sources.join('|')})$`;
}

/** Globs as one comma-separated line. A comma in a file's name would split it, so any character matches there. */
export function globLine(patterns: readonly string[]): string {
  return patterns.map((pattern) => splitOutsideBrackets(pattern, /,/).join('?')).join(',');
}
