import { lineEnd } from '../scan';
import type { Entry } from '../tree';

/** The key under which a Markdown file's value holds the text after its header. */
export const BODY = '$body';

/** The body has no key in the text, so its first line stands in for one. */
export function bodyEntry(text: string, start: number, value: string): Entry {
  const range = { start, end: text.length };
  return {
    ...range,
    key: { name: BODY, start, end: lineEnd(text, start) },
    indicatorEnd: start,
    node: { ...range, type: 'scalar', style: 'literal', value },
  };
}
