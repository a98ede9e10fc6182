import { BOM } from './decode';
import { lineEnd, nextLineStart, skipTrivia } from './scan';
import type { Range } from './text-edit';

// The look back comes last, where it is tried only after a match.
const MARKER = /(?:---|\.\.\.)(?<=(?:^|[\r\n])...)(?=[ \t\r\n]|$)/g;

/** The offset of the first character that is not a comment, a directive or a marker. */
function contentStart(text: string, start: number): number {
  let position = skipTrivia(text, start);
  while (text[position] === '%') position = skipTrivia(text, lineEnd(text, position));
  if (/^(---|\.\.\.)(\s|$)/.test(text.slice(position, position + 4))) {
    position = skipTrivia(text, position + 3);
  }
  return position;
}

/**
 * The documents of a YAML file. A marker at the start of a line ends a document wherever it
 * stands, so the file can be cut before it is parsed, and each part held to the limits alone.
 * Comments and markers with no content of their own join the document after them.
 */
export function* splitYaml(text: string): Generator<Range> {
  const origin = text.startsWith(BOM) ? 1 : 0;
  let start = origin;
  let partStart = origin;

  for (const marker of text.slice(origin).matchAll(MARKER)) {
    const offset = origin + marker.index;
    const end = marker[0] === '---' ? offset : nextLineStart(text, offset);
    if (end > partStart && contentStart(text, partStart) < offset) {
      yield { start, end };
      start = end;
    }
    partStart = end;
  }
  if (contentStart(text, partStart) < text.length) yield { start, end: text.length };
}
