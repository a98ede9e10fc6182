// Edits to YAML that is laid out by indentation.
import { columnOf, lineEnd, lineStart, nextLineStart, previousLineEnd, startsLine } from '../scan';
import { insertAt, type Range, type TextEdit } from '../text-edit';
import {
  isBlockScalar,
  isCollectionNode,
  itemStyleOf,
  styleOf,
  type CollectionNode,
  type Entry,
} from '../tree';
import { isCollection, isEmptyCollection, type Value } from '../value';
import { renderBlock, renderEntry, renderFlow, renderScalar, type Block } from './render';
import { linesBelow, type Source } from './source';

/** An entry with the comment lines just above it and the comment after it. */
export function extentOf({ text }: Source, entry: Range, floor: number): Range {
  const column = columnOf(text, entry.start);
  let start = entry.start;
  while (startsLine(text, start) && lineStart(text, start) > floor) {
    const above = lineStart(text, previousLineEnd(text, start)) + column;
    if (above < floor || above >= start || text[above] !== '#' || !startsLine(text, above)) break;
    start = above;
  }
  return { start, end: lineEnd(text, entry.end) };
}

function newBlock(source: Source, entry: Entry, value: Value): Block {
  const { node } = entry;
  const style = Array.isArray(value) ? itemStyleOf(node) : styleOf(node);
  const staysFlow = isCollectionNode(node) && node.flow && node.entries.length > 0;
  if (source.oneLine || (staysFlow && isCollection(value))) {
    return { head: renderFlow(value, false, style), body: [] };
  }
  const indent = columnOf(source.text, entry.start);
  return renderBlock(value, indent, source.step, style);
}

/** Replaces an entry's value, keeping its key, its anchor and the comment on its first line. */
export function replaceInBlock(source: Source, entry: Entry, value: Value): TextEdit[] {
  const { text } = source;
  const { node } = entry;
  const { head, body } = newBlock(source, entry, value);
  const below = linesBelow(source, body);
  const lastLineEnd = lineEnd(text, node.end);

  if (isCollectionNode(node) && !node.flow && startsLine(text, node.start)) {
    const anchor = /^[ \t]+&\S+/.exec(text.slice(entry.indicatorEnd, node.start))?.[0] ?? '';
    return [
      insertAt(entry.indicatorEnd + anchor.length, head && ` ${head}`),
      { start: previousLineEnd(text, node.start), end: lastLineEnd, text: below },
    ];
  }
  if (isBlockScalar(node)) {
    const header = /^\S+/.exec(text.slice(node.start, node.start + 3))?.[0] ?? '';
    const start = head ? node.start : entry.indicatorEnd;
    return [
      { start, end: node.start + header.length, text: head },
      { start: lineEnd(text, node.start), end: lastLineEnd, text: below },
    ];
  }
  const start = head || node.anchor ? node.start : entry.indicatorEnd;
  const space = head && !/\s/.test(text.charAt(start - 1)) ? ' ' : '';
  return [{ start, end: node.end, text: space + head }, insertAt(lastLineEnd, below)];
}

export function insertInBlock(
  source: Source,
  parent: CollectionNode,
  index: number,
  key: string | undefined,
  value: Value,
): TextEdit[] {
  const { text } = source;
  const indent = columnOf(text, parent.start);
  const lead = key === undefined ? '-' : `${renderScalar(key, false)}:`;
  const lines = source.oneLine
    ? [`${' '.repeat(indent)}${lead} ${renderFlow(value, false)}`]
    : renderEntry(
        key,
        value,
        indent,
        source.step,
        isCollection(value) ? undefined : itemStyleOf(parent, index),
      );

  const previous = parent.entries[index - 1];
  if (previous) return [insertAt(lineEnd(text, previous.end), linesBelow(source, lines))];
  const joined = [...lines, ' '.repeat(indent)].join(source.lineBreak);
  return [insertAt(parent.start, joined.slice(indent))];
}

/** The comments on the way from an entry down to the one value inside it. */
function commentsAbove(text: string, entries: Entry[]): string[] {
  return entries.slice(0, -1).flatMap((entry, index) => {
    const between = text.slice(entry.indicatorEnd, entries[index + 1]?.start);
    return between.match(/(?<=\s)#[^\r\n]*/g) ?? [];
  });
}

/**
 * Removes an entry's lines. `chain` runs from that entry down to the value that the user removed;
 * comments on the way were not about that value, so they stay.
 */
export function removeFromBlock(source: Source, entry: Entry, chain: Entry[]): TextEdit[] {
  const { text } = source;
  const margin = ' '.repeat(columnOf(text, entry.start));
  const comments = commentsAbove(text, chain).map((comment) => margin + comment);
  const end = lineEnd(text, entry.end);

  if (comments.length > 0) {
    return [{ start: entry.start, end, text: comments.join(source.lineBreak).trimStart() }];
  }
  if (!startsLine(text, entry.start)) {
    // The first key of a list item: the next line moves up beside the dash.
    const next = end + Math.max(0, text.slice(end).search(/\S/));
    return [{ start: entry.start, end: next, text: '' }];
  }
  if (end === text.length) return [{ start: previousLineEnd(text, entry.start), end, text: '' }];
  return [{ start: lineStart(text, entry.start), end: nextLineStart(text, end), text: '' }];
}

/** Whether a value reads better below its key than inside the empty brackets that stand there. */
export function suitsBlock(value: Value): boolean {
  const isWord = (item: Value): boolean => typeof item === 'string' && /^[\w.-]*$/.test(item);
  return !isEmptyCollection(value) && !(Array.isArray(value) && value.every(isWord));
}
