import { changesBetween } from '../text-changes';
import type { Range, TextEdit } from '../text-edit';

/** How many UTF-16 units of the value an escape stands for. */
function widthOf(escape: string): number {
  if (/^\\[ \t]*[\r\n]/.test(escape)) return 0;
  return /^\\U(?!0000)/.test(escape) ? 2 : 1;
}

function writtenOffset(escapes: RegExpExecArray[], offset: number): number {
  let surplus = 0;
  for (const { 0: escape, index } of escapes) {
    if (index - surplus >= offset) break;
    surplus += escape.length - widthOf(escape);
  }
  return offset + surplus;
}

/**
 * Changes only what differs between `old`, which `range` spells, and `value`. `escape` matches
 * whatever is not written as itself, such as `\n` or a CRLF, and `encode` spells new text.
 */
export function spliceEncoded(
  text: string,
  range: Range,
  old: string,
  value: string,
  escape: RegExp,
  encode: (part: string) => string,
): TextEdit[] {
  const escapes = [...text.slice(range.start, range.end).matchAll(escape)];
  return changesBetween(old, value).map((change) => ({
    start: range.start + writtenOffset(escapes, change.start),
    end: range.start + writtenOffset(escapes, change.end),
    text: encode(change.text),
  }));
}
