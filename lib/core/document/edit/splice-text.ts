import { indentationAt, lineEnd } from '../scan';
import { editBetween, type TextEdit } from '../text-edit';
import { isBlockScalar, type ScalarNode } from '../tree';
import { doubleQuoted } from './render';
import type { Source } from './source';
import { spliceEncoded } from './splice-encoded';

/** Changes only what differs in a quoted line that has escapes, so that those stay as they are. */
export function spliceEscapedLine(
  { text }: Source,
  node: ScalarNode,
  value: string,
): TextEdit[] | undefined {
  const range = { start: node.start + 1, end: node.end - 1 };
  const isLine = node.style === 'double' && lineEnd(text, node.start) >= node.end;
  if (!isLine || !text.slice(range.start, range.end).includes('\\')) return undefined;
  const encode = (part: string): string => doubleQuoted(part).slice(1, -1);
  return spliceEncoded(text, range, String(node.value), value, /\\(x..|u.{4}|U.{8}|.)/g, encode);
}

/**
 * Changes only the words that differ in text that spans lines, so that its wrapping and
 * indentation survive. Offsets in the value map to the source by counting visible characters.
 */
export function spliceText(
  source: Source,
  node: ScalarNode,
  value: string,
): TextEdit[] | undefined {
  const { text } = source;
  const old = node.value;
  const firstLineEnd = lineEnd(text, node.start);
  if (typeof old !== 'string' || firstLineEnd >= node.end) return undefined;

  const quoted = node.style === 'single' || node.style === 'double';
  const bodyStart = isBlockScalar(node) ? firstLineEnd : node.start + Number(quoted);
  const visible = [...text.slice(bodyStart, node.end).matchAll(/\S/g)];
  const firstVisible = bodyStart + (visible[0]?.index ?? 0);

  const toSource = (offset: number): number => {
    const before = old.slice(0, offset);
    const seen = before.replace(/\s/g, '').length;
    const startsWord = /\S/.test(old.charAt(offset)) && !/\S/.test(before.slice(-1));
    if (startsWord || seen === 0) return bodyStart + (visible[seen]?.index ?? 0);
    return (
      bodyStart + (visible[seen - 1]?.index ?? 0) + 1 + before.length - before.trimEnd().length
    );
  };

  const change = editBetween(old, value);
  const margin = indentationAt(text, isBlockScalar(node) ? firstVisible : node.end);
  const inserted = change.text
    .replace(/\n(?!\n)/g, `\n${margin}`)
    .replaceAll('\n', source.lineBreak);
  const [start, end] = [toSource(change.start), toSource(change.end)];
  return start <= end && end <= node.end ? [{ start, end, text: inserted }] : undefined;
}
