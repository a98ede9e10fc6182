import { spliceEncoded } from '../edit/splice-encoded';
import { lineBreakOf } from '../scan';
import { applyEdits } from '../text-edit';
import { itemStyleOf, styleOf, type ScalarNode, type SyntaxNode } from '../tree';
import type { Value } from '../value';
import { tomlValue } from './read-toml';
import { escapedLine, escapedLines, renderValue } from './render';

const ESCAPES = /\\[ \t]*[\r\n][ \t\r\n]*|\\(x..|u.{4}|U.{8}|.)|\r\n/g;

function stringIn(written: string): Value | undefined {
  try {
    return tomlValue(`value = ${written}`).value;
  } catch {
    return undefined;
  }
}

/** Ways to write new text between the given quotes, plainest first. */
function encodersFor(quotes: string): ((text: string) => string)[] {
  if (quotes.startsWith("'")) return [(text) => text];
  if (quotes === '"') return [escapedLine];
  // A new quote may meet two that are there already.
  return [escapedLines, (text) => text.split('\n').map(escapedLine).join('\n')];
}

/** The string with only what differs changed, if its quotes can hold the new text. */
function splicedString(text: string, node: ScalarNode, value: string): string | undefined {
  const written = text.slice(node.start, node.end);
  const old = stringIn(written);
  const [opening, quotes] = /^("""|''')(?:\r\n?|\n)?|^["']/.exec(written) ?? [];
  if (opening === undefined || typeof old !== 'string') return undefined;

  const closing = quotes ?? opening;
  const range = { start: opening.length, end: written.length - closing.length };
  const escapes = closing.startsWith('"') ? ESCAPES : /\r\n/g;
  for (const encoder of encodersFor(closing)) {
    const encode = (part: string): string => encoder(part).replaceAll('\n', lineBreakOf(text));
    const spliced = applyEdits(written, spliceEncoded(written, range, old, value, escapes, encode));
    if (stringIn(spliced) === value) return spliced;
  }
  return undefined;
}

function rewritten(text: string, node: SyntaxNode, value: Value): string {
  // A reader that expects a float may refuse an integer.
  const wasFloat = /^[+-]?[\d_]+\.[\d_]+$/.test(text.slice(node.start, node.end));
  if (wasFloat && typeof value === 'number' && Number.isSafeInteger(value)) return value.toFixed(1);
  const style = Array.isArray(value) ? itemStyleOf(node) : styleOf(node);
  return renderValue(value, style).replaceAll('\n', lineBreakOf(text));
}

/** The file with one value replaced where it stands. */
export function replaceValue(text: string, node: SyntaxNode, value: Value): string {
  const isText = node.type === 'scalar' && typeof value === 'string';
  const spliced = isText ? splicedString(text, node, value) : undefined;
  const { start, end } = node;
  return applyEdits(text, [{ start, end, text: spliced ?? rewritten(text, node, value) }]);
}
