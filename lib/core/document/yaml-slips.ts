// Slips that the parser reports in another place, or by another name.

import { lineEnd, lineStart } from './scan';
import type { Range } from './text-edit';
import type { SyntaxFault } from './tree';

const FENCE = /^```.*/m;
/** In the indentation, or right after a key's colon or a list's dash. */
const NO_BREAK_SPACE = /(?<=^(?: *| *-| *(?:- )?[\w-]+:))\u00a0/m;

function slipAt(start: number, end: number, message: string): SyntaxFault {
  return { start, end, rule: 'syntax/yaml', message };
}

/** The parser takes such a line for more of the value above it, and blames that. */
function overIndented(text: string, { start }: SyntaxFault): SyntaxFault | undefined {
  const from = lineStart(text, start);
  const lines = /^( *(?:- )?)[\w-]+: +(?:(?!: )[^\r\n])+(?:\r?\n)+( +)(?=[\w-]+:\s)/.exec(
    text.slice(from, from + 2000),
  );
  const [whole = '', above = '', own = ''] = lines ?? [];
  if (own.length <= above.length) return undefined;
  const key = from + whole.length;
  return slipAt(
    key,
    lineEnd(text, key),
    'This key is indented further than the one above it. Line them up.',
  );
}

/** The faults of a document that does not parse, with their real cause first where that is known. */
export function withRealCause(text: string, range: Range, faults: SyntaxFault[]): SyntaxFault[] {
  const [first, ...others] = faults;
  if (!first) return faults;
  const source = text.slice(range.start, range.end);
  const fence = FENCE.exec(source);
  if (fence) {
    const start = range.start + fence.index;
    return [
      slipAt(
        start,
        start + fence[0].length,
        'This is a Markdown code fence, which is no part of YAML. Remove it, and the one that closes it.',
      ),
    ];
  }
  return [noBreakSpaceIn(text, range) ?? overIndented(text, first) ?? first, ...others];
}

export function noBreakSpaceIn(text: string, range: Range): SyntaxFault | undefined {
  const source = text.slice(range.start, range.end);
  const index = source.includes('\u00a0') ? source.search(NO_BREAK_SPACE) : -1;
  // Below the start of a block of text it may be a part of that text.
  if (index < 0 || /: +[|>]/.test(source.slice(0, index))) return undefined;
  const start = range.start + index;
  return slipAt(
    start,
    start + 1,
    'This is a no-break space, which YAML does not take for a space. Replace it with one.',
  );
}
