import stringWidth from 'string-width';

// Names are set in a fixed-width font, so that their width is known without a browser. Such fonts
// agree on it, so a saved picture also holds where ours is not installed.
export const MONO_FONT = "'JetBrains Mono Variable', 'JetBrains Mono', Menlo, Consolas, monospace";
export const SANS_FONT = "'Inter Variable', Inter, Helvetica, Arial, sans-serif";
const MONO_WIDTH = 0.605;

export const NAME_SIZE = 13;
export const LINE_HEIGHT = 18;
export const SMALL_SIZE = 11;

const COLUMNS = 24;
/** Graphviz cannot read a text of 16 KiB, and no client takes a name anywhere near this long. */
const LONGEST_NAME = 200;

export function monoWidth(text: string): number {
  return Math.ceil(stringWidth(text) * NAME_SIZE * MONO_WIDTH);
}

/** At most this wide, for our own words in the proportional font. */
export function smallWidth(text: string): number {
  const wide = text.match(/[A-Zmw]/g)?.length ?? 0;
  const narrow = text.match(/[ijlrft ·]/g)?.length ?? 0;
  return Math.ceil((0.6 * stringWidth(text) + 0.25 * wide - 0.2 * narrow) * SMALL_SIZE) + 4;
}

/** Without line breaks, and what an SVG file cannot hold. */
export function xmlText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]+/gu, ' ');
}
export function printable(text: string): string {
  const signs = Array.from(xmlText(text));
  return signs.slice(0, LONGEST_NAME).join('') + (signs.length > LONGEST_NAME ? '…' : '');
}

/** A name in lines, broken after its separators where it has any. */
export function linesOf(name: string): string[] {
  const pieces = printable(name)
    .split(/(?<=[-_/: ])/)
    .flatMap((piece) => (stringWidth(piece) > COLUMNS ? Array.from(piece) : piece));
  const lines = [''];
  for (const piece of pieces) {
    const longer = (lines.at(-1) ?? '') + piece;
    if (stringWidth(longer) <= COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}
