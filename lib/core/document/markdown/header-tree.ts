import { locatedYaml } from '../locate';
import type { Range } from '../text-edit';
import { mapOf, type CollectionNode, type Entry, type ScalarStyle, type SyntaxNode } from '../tree';
import type { Chunk } from './chunks';
import type { Field } from './read-header';

/** A header in its file. */
export interface HeaderText {
  /** The whole file. */
  text: string;
  lines: readonly Range[];
}

const LEAD = /^([ \t]*)("[^"]+"|'[^']+'|[^:：]*)[^:：]*[:：]/;

export function linesOfChunk({ lines }: HeaderText, chunk: Chunk): Range[] {
  return lines.slice(chunk.line, chunk.line + 1 + chunk.lines.length);
}

function styleOfText(written: string, value: string): ScalarStyle {
  if (written === value) return 'plain';
  if (/^[|>][+-]?[ \t]*[\r\n]/.test(written)) return 'literal';
  if (!/^["']/.test(written) || written.startsWith(value.slice(0, 2))) return 'plain';
  return written.startsWith('"') ? 'double' : 'single';
}

/** A value that is not YAML is all that stands between its colon and the next field. */
function textNode(text: string, from: number, to: number, value: string): SyntaxNode {
  const padded = text.slice(from, to);
  const written = padded.trim();
  const start = written ? to - padded.trimStart().length : from;
  const style = styleOfText(written, value);
  return { type: 'scalar', style, value, start, end: start + written.length };
}

function emptyNode(offset: number): SyntaxNode {
  return { type: 'scalar', style: 'plain', value: null, start: offset, end: offset };
}

/** One field of a header that is not valid YAML. */
export function fieldEntry(header: HeaderText, { chunk, reading }: Field): Entry {
  const { text } = header;
  const lines = linesOfChunk(header, chunk);
  const { start: lineStart, end: lineEnd } = lines[0] ?? { start: 0, end: 0 };
  const [lead = '', margin = '', name = ''] = LEAD.exec(text.slice(lineStart, lineEnd)) ?? [];
  const start = lineStart + margin.length;
  const key = { name: chunk.key, start, end: start + name.trimEnd().length };
  const indicatorEnd = lineStart + lead.length;

  if (reading.yaml === undefined) {
    const end = lines.at(-1)?.end ?? lineEnd;
    const node = textNode(
      text,
      indicatorEnd,
      end,
      typeof reading.value === 'string' ? reading.value : '',
    );
    return { start, end: node.end, key, indicatorEnd, node };
  }
  const root = locatedYaml(text, lines, reading.yaml);
  const read = root?.type === 'map' ? root.entries[0]?.node : undefined;
  const node = read && read.end > read.start ? read : emptyNode(indicatorEnd);
  return { start, end: node.end, key, indicatorEnd, node };
}

/** `yaml` is the header as it was read, and `fields` are given if it was read one by one. */
export function headerTree(header: HeaderText, yaml: string, fields?: Field[]): CollectionNode {
  const root = fields ? undefined : locatedYaml(header.text, header.lines, yaml);
  if (root?.type === 'map') return root;
  const entries = (fields ?? []).map((field) => fieldEntry(header, field));
  return mapOf(entries, { start: entries[0]?.start ?? 0, end: entries.at(-1)?.end ?? 0 });
}
