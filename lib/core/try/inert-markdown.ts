// The part of a Markdown file that can start nothing. The header is filtered line by line, since
// printing it anew would repair the very flaws that keep a client from loading it.

import type { Source } from '../document/source';

export interface InertMarkdown {
  /** With its fences, and all that stands before them. */
  header: string;
  body: string;
  leftOut: string[];
}

export const SHELL_SNIPPET = 'shell snippet';

const SNIPPETS = /(?<=^|\s)!(?:`[^`]+`|\{[^}]*\})|```!(?:[^]*?```)?/g;

/** Some parsers of YAML end a line at each of these. */
const LINES = /[^\n\r\u0085\u2028\u2029]*(?:\r\n|[\n\r\u0085\u2028\u2029])|.+$/g;

/** A line that can start no key belongs to the key before it. */
const CONTINUATION = /^(?:[ \t#]|-\s|[^:?{[&!*%"']*$)/;

function filterHeader(header: string, keys: readonly string[], leftOut: string[]): string {
  let isKept = false;
  const kept = (header.match(LINES) ?? []).filter((line) => {
    if (CONTINUATION.test(line)) return isKept;
    const key = /^(["']?)([\w$-]+)\1[ \t]*:/.exec(line)?.[2];
    isKept = key !== undefined && keys.includes(key);
    if (!isKept) leftOut.push(key ?? 'unclear line in the header');
    return isKept;
  });
  // Without a line end before it, a client would read past the closing fence.
  const text = kept.join('');
  return text.endsWith('\n') ? text : `${text}\n`;
}

function withoutSnippets(body: string, leftOut: string[]): string {
  const inert = body.replace(SNIPPETS, `[${SHELL_SNIPPET} left out]`);
  if (inert !== body) leftOut.push(SHELL_SNIPPET);
  return inert;
}

/** Undefined if the header is of another language, as in `---js`, which some clients would run. */
export function inertMarkdown(
  { text, hasHeader }: Source,
  keys: readonly string[],
): InertMarkdown | undefined {
  const leftOut: string[] = [];
  const opening = (hasHeader ? /^\uFEFF?[ \t]*---(.*)\r?\n?/m : /^\s*---(.*)\r?\n?/).exec(text);
  if (!opening) return { header: '', body: withoutSnippets(text, leftOut), leftOut };
  if (!/^(ya?ml|-*)$/.test(opening[1]?.trim() ?? '')) return undefined;

  const start = opening.index + opening[0].length;
  const rest = text.slice(start);
  const closing = /(?<=^|\n)---[ \t]*(\r?\n|$)/.exec(rest);
  const fields = filterHeader(rest.slice(0, closing?.index), keys, leftOut);
  const fence = closing ? `---${closing[1] || '\n'}` : '';
  const body = closing ? rest.slice(closing.index + closing[0].length) : '';
  const header = withoutSnippets(text.slice(0, start) + fields, leftOut) + fence;
  return { header, body: withoutSnippets(body, leftOut), leftOut };
}
