import { lineEnd, lineStart } from './scan';

/** What copying from a chat or a page left on the line of a syntax fault. A parser's own words hide it. */
export function pastingFault(text: string, offset: number): string | undefined {
  const start = lineStart(text, offset);
  if (text.slice(start, lineEnd(text, offset)).trim().startsWith('```'))
    return 'This line is a Markdown code fence. Remove it, and the one that goes with it.';
  return /^[\w ]*\u00A0/.test(text.slice(offset, lineEnd(text, offset)))
    ? 'There is a no-break space here. Type a plain space instead.'
    : undefined;
}
