import { lineEnd, lineStart } from './scan';
import type { SyntaxFault } from './tree';

const INDENTATION = 'This line is not indented like its neighbours. Line it up with them.';
const COLON =
  'YAML reads a colon and a space as the start of a new field. ' +
  'If this is one piece of text, put it in quotes; if it is a field, check its indentation.';

function adviceFor(code: string, message: string): string {
  if (code === 'TAB_AS_INDENT') return 'YAML cannot be indented with tabs. Use spaces.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') return COLON;
  if (code === 'BAD_DQ_ESCAPE') {
    return 'In double quotes a backslash starts an escape. Double it, or use single quotes.';
  }
  if (code === 'BAD_SCALAR_START') return 'Text that starts with this character needs quotes.';
  if (/closing .quote/.test(message)) return 'This quote is never closed. Add the closing quote.';
  const bracket = /end with a ([\]}])/.exec(message)?.[1];
  if (bracket) return `A bracket is never closed. Add the \`${bracket}\`.`;
  if (code === 'BAD_INDENT' || /same column|block-seq-ind|- indicator/.test(message))
    return INDENTATION;
  if (code === 'MULTILINE_IMPLICIT_KEY' || /followed by map values/.test(message)) {
    return 'Expected `name: value` here. Add the colon and a space after it, or check the indentation.';
  }
  if (/Unexpected scalar/.test(message)) {
    return 'There is more text after this value has ended. Check the quotes and the indentation.';
  }
  if (/map-value-ind/.test(message)) return `A colon stands where none can. ${COLON}`;
  // The parser's names for its tokens mean nothing to a reader.
  if (/\btoken\b|at node end|-ind\b|doc-end/.test(message))
    return 'This cannot stand here in YAML. Check the quotes, brackets and indentation of this line and the one above.';
  return `This is not valid YAML: ${message}. Check the quotes, brackets and indentation here.`;
}

/** Turns one of the parser's errors into advice, marking the rest of the line it stands on. */
export function yamlFault(
  text: string,
  offset: number,
  code: string,
  message: string,
): SyntaxFault {
  const start = Math.min(offset, text.length);
  const end = lineEnd(text, start);
  return {
    start: end > start ? start : lineStart(text, start),
    end,
    rule: 'syntax/yaml',
    message: adviceFor(code, message),
  };
}
