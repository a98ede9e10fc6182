// The lenient readers parse a tidied copy of a file's lines. This finds the way back to the file.
import { BOM, withoutBom } from './decode';
import { LineIndex } from './line-index';
import { parseFile } from './parse';
import { lineEnd, nextLineStart } from './scan';
import { changesBetween } from './text-changes';
import type { Range, TextEdit } from './text-edit';
import { isCollectionNode, type Entry, type SyntaxNode } from './tree';

type Locate = (offset: number) => number;

/** Without a BOM, and with every line end as `\n`. */
export function plainText(text: string): string {
  return withoutBom(text).replace(/\r\n?/g, '\n');
}

/** Each line without its line break. */
export function lineRanges(text: string): Range[] {
  const lines: Range[] = [];
  let start = text.startsWith(BOM) ? 1 : 0;
  for (;;) {
    const end = lineEnd(text, start);
    lines.push({ start, end });
    if (end === text.length) return lines;
    start = nextLineStart(text, end);
  }
}

function columnAfter(changes: readonly TextEdit[], column: number): number {
  let shift = 0;
  for (const { start, end, text } of changes) {
    if (column < end) return Math.min(column, start) + shift;
    shift += text.length - (end - start);
  }
  return column + shift;
}

/** From offsets in `copy` to offsets in `text`. `lines` are where the copy's lines came from. */
export function locator(text: string, lines: readonly Range[], copy: string): Locate {
  const index = new LineIndex(copy);
  const copied = copy.split('\n');
  const changes = lines.map(({ start, end }, line) => {
    const [tidied, written] = [copied[line] ?? '', text.slice(start, end)];
    return tidied === written ? [] : changesBetween(tidied, written, 'character');
  });
  return (offset) => {
    const { line, column } = index.positionAt(offset);
    const range = lines[line - 1];
    if (!range) return lines.at(-1)?.end ?? 0;
    return range.start + columnAfter(changes[line - 1] ?? [], column - 1);
  };
}

export function relocated<Located extends Range>(range: Located, locate: Locate): Located {
  return { ...range, start: locate(range.start), end: locate(range.end) };
}

function relocatedEntry(entry: Entry, locate: Locate): Entry {
  return {
    ...relocated(entry, locate),
    key: entry.key && relocated(entry.key, locate),
    indicatorEnd: locate(entry.indicatorEnd),
    node: relocatedNode(entry.node, locate),
  };
}

function relocatedNode(node: SyntaxNode, locate: Locate): SyntaxNode {
  if (!isCollectionNode(node)) return relocated(node, locate);
  const entries = node.entries.map((entry) => relocatedEntry(entry, locate));
  return { ...relocated(node, locate), entries };
}

/** The tree of the YAML in `copy`, with offsets in `text`. */
export function locatedYaml(
  text: string,
  lines: readonly Range[],
  copy: string,
): SyntaxNode | undefined {
  const root = parseFile(copy, 'yaml', 1)[0]?.root;
  return root && relocatedNode(root, locator(text, lines, copy));
}
