// Edits inside brackets: YAML's flow style, and all of JSON.
import { createScanner } from 'jsonc-parser';
import { indentationAt, lineEnd, previousLineEnd, skipTrivia, startsLine } from '../scan';
import { insertAt, type TextEdit } from '../text-edit';
import { itemStyleOf, styleOf, type CollectionNode, type Entry, type ScalarStyle } from '../tree';
import { isCollection, type Value } from '../value';
import { renderFlow, renderScalar } from './render';
import type { Source } from './source';

function jsonIndent(text: string): string {
  return /[\r\n]([ \t]+)[^\s*]/.exec(text)?.[1] ?? '';
}

/** `margin` is the indentation of a value that may span lines; without it, one line. */
function render(source: Source, value: Value, margin?: string, style?: ScalarStyle): string {
  if (!source.json) return renderFlow(value, true, style);
  if (margin === undefined) return JSON.stringify(value);
  const json = JSON.stringify(value, null, jsonIndent(source.text));
  return json.replaceAll('\n', source.lineBreak + margin);
}

function marginOf({ text }: Source, entry: Entry): string | undefined {
  return startsLine(text, entry.start) ? indentationAt(text, entry.start) : undefined;
}

export function flowKey(source: Source, key: string): string {
  return source.json ? JSON.stringify(key) : renderScalar(key, true);
}

function skipJsonTrivia(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return scanner.getTokenOffset();
}

function commaAfter({ text, json }: Source, entry: Entry): number | undefined {
  const next = (json ? skipJsonTrivia : skipTrivia)(text, entry.end);
  return text[next] === ',' ? next : undefined;
}

export function replaceInFlow(source: Source, entry: Entry, value: Value): TextEdit[] {
  const { start, end } = entry.node;
  const style = Array.isArray(value) ? itemStyleOf(entry.node) : styleOf(entry.node);
  const text = render(source, value, marginOf(source, entry), style);
  if (end > start) return [{ start, end, text }];
  const lacksColon = entry.key && entry.indicatorEnd === entry.key.end;
  return [insertAt(start, `${lacksColon ? ':' : ''} ${text}`)];
}

export function insertInFlow(
  source: Source,
  parent: CollectionNode,
  index: number,
  key: string | undefined,
  value: Value,
): TextEdit[] {
  const style = isCollection(value) ? undefined : itemStyleOf(parent, index);
  const prefix = key === undefined ? '' : `${flowKey(source, key)}: `;
  return insertTextInFlow(
    source,
    parent,
    index,
    (margin) => prefix + render(source, value, margin, style),
  );
}

/** `write` gives the new entry's text, and is told its indentation if it gets a line of its own. */
export function insertTextInFlow(
  source: Source,
  parent: CollectionNode,
  index: number,
  write: (margin?: string) => string,
): TextEdit[] {
  const [previous, next] = [parent.entries[index - 1], parent.entries[index]];
  const neighbour = next ?? previous;
  const margin = neighbour && marginOf(source, neighbour);
  const text = write(margin);
  const gap = margin === undefined ? ' ' : source.lineBreak + margin;

  if (next) return [insertAt(next.start, `${text},${gap}`)];
  if (!previous) return [insertAt(parent.start + 1, text)];

  const comma = commaAfter(source, previous);
  const afterPrevious = comma === undefined ? previous.end : comma + 1;
  const endOfLine = lineEnd(source.text, afterPrevious);
  // A comment after the last entry stays on that entry's line.
  const endsLine = margin !== undefined && endOfLine < parent.end && !source.oneLine;
  const at = endsLine ? endOfLine : afterPrevious;
  if (comma !== undefined) return [insertAt(at, `${gap}${text},`)];
  return [insertAt(previous.end, ','), insertAt(at, gap + text)];
}

export function removeFromFlow(source: Source, parent: CollectionNode, entry: Entry): TextEdit[] {
  const { text } = source;
  const erase = (start: number, end: number): TextEdit => ({ start, end, text: '' });
  const comma = commaAfter(source, entry);
  const end = comma === undefined ? entry.end : comma + 1;
  const around = text.slice(parent.start + 1, entry.start) + text.slice(end, parent.end - 1);
  if (around.trim() === '') return [erase(parent.start + 1, parent.end - 1)];

  const previous = parent.entries[parent.entries.indexOf(entry) - 1];
  const spareComma = comma === undefined && previous ? commaAfter(source, previous) : undefined;
  const edits = spareComma === undefined ? [] : [erase(spareComma, spareComma + 1)];
  const restOfLine = text.slice(end, lineEnd(text, end));

  if (startsLine(text, entry.start) && /^\s*(#|\/\/|$)/.test(restOfLine)) {
    return [...edits, erase(previousLineEnd(text, entry.start), end + restOfLine.length)];
  }
  if (spareComma !== undefined && text.slice(spareComma + 1, entry.start).trim() === '') {
    return [erase(spareComma, end)];
  }
  const padding = comma === undefined ? 0 : (/^ *(?=[^ #])/.exec(restOfLine)?.[0].length ?? 0);
  return [...edits, erase(entry.start, end + padding)];
}
