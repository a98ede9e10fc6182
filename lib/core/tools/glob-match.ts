import { expandGlobs } from './globs';

/**
 * Whether `parts` match all of `items`, where the part `wildcard` stands for any run of them.
 * Only the latest wildcard is ever tried again, so no pattern takes longer than the product of the
 * lengths. A regular expression would try every one.
 */
function matchesAll(
  parts: readonly string[],
  items: readonly string[],
  wildcard: string,
  fits: (part: string, item: string) => boolean,
): boolean {
  let partIndex = 0;
  let itemIndex = 0;
  let retry: { partIndex: number; itemIndex: number } | undefined;

  while (itemIndex < items.length) {
    const part = parts[partIndex];
    if (part === wildcard) {
      retry = { partIndex: ++partIndex, itemIndex };
    } else if (part !== undefined && fits(part, items[itemIndex] ?? '')) {
      partIndex++;
      itemIndex++;
    } else if (retry) {
      partIndex = retry.partIndex;
      itemIndex = ++retry.itemIndex;
    } else {
      return false;
    }
  }
  return parts.slice(partIndex).every((part) => part === wildcard);
}

function isInClass(members: string, char: string): boolean {
  const ranges = [...members.replace(/^[!^]/, '').matchAll(/(.)(?:-(.))?/gsu)];
  const listed = ranges.some(([, from = '', to = from]) => from <= char && char <= to);
  return listed !== /^[!^]/.test(members);
}

function charFits(token: string, char: string): boolean {
  if (token === '?' || token === char || token === `\\${char}`) return true;
  return token.startsWith('[') && isInClass(token.slice(1, -1), char);
}

function nameFits(pattern: string, name: string): boolean {
  // A folder may really be called `[id]`.
  if (pattern === name) return true;
  const tokens = pattern.match(/\\.|\[[^[\]]+\]|./gsu) ?? [];
  return matchesAll(tokens, Array.from(name), '*', charFits);
}

/** Whether a text matches a pattern in which `*` is any characters and `?` any one, slashes too. */
export function matchesWildcards(pattern: string, text: string): boolean {
  const fits = (token: string, char: string): boolean => token === '?' || token === char;
  return matchesAll(Array.from(pattern), Array.from(text), '*', fits);
}

/** Whether a path matches a glob of `*`, `**`, `?`, `[a-z]` and `{a,b}`. Hidden files match too. */
export function matchesGlob(glob: string, path: string): boolean {
  const names = path.split('/');
  return expandGlobs([glob]).some((one) => matchesAll(one.split('/'), names, '**', nameFits));
}

/** For many paths: most lack one of the glob's plain parts, and are told apart by that alone. */
export function globMatcher(glob: string): (path: string) => boolean {
  const tests = expandGlobs([glob]).map((one) => ({
    parts: one.split('/'),
    plain: one.split(/\[[^\]]*\]|[*?/\\]/).filter(Boolean),
  }));
  return (path) =>
    tests.some(
      ({ parts, plain }) =>
        plain.every((text) => path.includes(text)) &&
        matchesAll(parts, path.split('/'), '**', nameFits),
    );
}
