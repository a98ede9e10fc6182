import { BOM } from './decode';

function isBreak(char: string | undefined): boolean {
  return char === '\n' || char === '\r';
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isBreak(text[start - 1]) && text[start - 1] !== BOM) start--;
  return start;
}

/** The offset of the line break that ends the line. */
export function lineEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && !isBreak(text[end])) end++;
  return end;
}

export function nextLineStart(text: string, offset: number): number {
  const end = lineEnd(text, offset);
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
}

/** The offset of the line break before the line. */
export function previousLineEnd(text: string, offset: number): number {
  const start = lineStart(text, offset);
  if (!isBreak(text[start - 1])) return start;
  return start - (text.endsWith('\r\n', start) ? 2 : 1);
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function indentationAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

export function startsLine(text: string, offset: number): boolean {
  return indentationAt(text, offset).length === columnOf(text, offset);
}

export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The next offset that is neither white space nor a comment. */
export function skipTrivia(text: string, offset: number): number {
  let position = offset;
  for (;;) {
    const char = text[position];
    if (char === '#') position = lineEnd(text, position);
    else if (char === ' ' || char === '\t' || isBreak(char)) position++;
    else return position;
  }
}
