import { getLocation, stripComments } from 'jsonc-parser';
import type { Language } from '../document/language';
import { lineRanges } from '../document/locate';
import { splitMarkdown } from '../document/markdown/split';
import { lineStart } from '../document/scan';
import type { Path } from '../document/value';
import { tomlPlace } from './toml-context';

/** What is being typed. It is read from the text around the cursor, which need not parse. */
export interface CursorContext {
  /** Of the value, or of the map that a key is being typed in. Indexes are all 0. */
  path: Path;
  /** `entry` is a list item, which may turn out to be a value or the first key of a map. */
  place: 'key' | 'value' | 'entry';
  /** How much of the word is already typed. */
  typed: number;
}

const LINE = /^( *)(- +)?(?:([\w-]+):(?: +|$))?(.*)$/;

/** Walks up through the lines that are indented less, as YAML nests. */
function enclosingPath(above: string[], column: number, inItem: boolean): Path {
  const path: (string | number)[] = [];
  // A list may stand at the same indentation as its key.
  let [limit, afterDash] = [column, inItem];
  for (const line of above.toReversed()) {
    if (/^(---|\.\.\.)(\s|$)/.test(line)) break;
    const [, spaces = '', dash = '', key] = LINE.exec(line) ?? [];
    if (/^\s*(#|$)/.test(line)) continue;
    const keyColumn = spaces.length + dash.length;
    if (key !== undefined && (keyColumn < limit || (afterDash && keyColumn === limit))) {
      path.unshift(key);
      [limit, afterDash] = [keyColumn, false];
    }
    if (dash && spaces.length < limit) {
      path.unshift(0);
      [limit, afterDash] = [spaces.length, true];
    }
  }
  return path;
}

function yamlContext(text: string, offset: number): CursorContext | undefined {
  const start = lineStart(text, offset);
  const [, spaces = '', dash, key, rest = ''] = LINE.exec(text.slice(start, offset)) ?? [];
  if (/(^|\s)#/.test(rest) || (key !== undefined && text[offset - 1] === ':')) return undefined;
  const outer = enclosingPath(
    text.slice(0, start).split(/\r\n?|\n/),
    spaces.length,
    dash !== undefined,
  );
  const path = dash ? [...outer, 0] : outer;
  const typed = /[^\s,["']*$/.exec(rest)?.[0].length ?? 0;
  if (key === undefined) return { path, place: dash ? 'entry' : 'key', typed };
  return { path: rest.startsWith('[') ? [...path, key, 0] : [...path, key], place: 'value', typed };
}

function inJsonComment(text: string, offset: number): boolean {
  const before = text.slice(0, offset);
  // A character typed in a comment is stripped with it.
  return stripComments(`${before}x`, ' ').endsWith(' ');
}

function jsonContext(text: string, offset: number): CursorContext {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  const steps = path.map((step) => (typeof step === 'number' ? 0 : step));
  const typed = /"?[^\s,:[{"]*$/.exec(text.slice(lineStart(text, offset), offset))?.[0].length ?? 0;
  return isAtPropertyKey
    ? { path: steps.slice(0, -1), place: 'key', typed }
    : { path: steps, place: 'value', typed };
}

/** While its first key is typed, a header is not yet told from text between two rules. */
const FIRST_KEY = /^(\uFEFF?---[ \t]*\r?\n)\s*?[\w-]*\s*?\r?\n(?=---)/;

function headerContext(text: string, offset: number): CursorContext | undefined {
  const lines = lineRanges(text);
  const header = splitMarkdown(text).headerLines.flatMap((index) => lines[index] ?? []);
  const [begun = '', opening = ''] = FIRST_KEY.exec(text) ?? [];
  const isInside =
    header.some(({ start, end }) => start <= offset && offset <= end) ||
    (opening.length <= offset && offset < begun.length);
  const start = header[0]?.start ?? opening.length;
  return isInside ? yamlContext(text.slice(start), offset - start) : undefined;
}

export function cursorContext(
  text: string,
  language: Language,
  offset: number,
): CursorContext | undefined {
  if (language === 'markdown') return headerContext(text, offset);
  if (language === 'toml') return tomlPlace(text.slice(0, offset));
  if (language === 'yaml') return yamlContext(text, offset);
  return inJsonComment(text, offset) ? undefined : jsonContext(text, offset);
}
