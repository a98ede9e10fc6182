import { doubleQuoted, renderBlock } from '../edit/render';
import type { Flaw } from '../flaw';
import { columnOf, lineBreakOf, lineEnd } from '../scan';
import type { Range, TextEdit } from '../text-edit';
import type { Entry } from '../tree';
import { lineFixEdits } from '../yaml-flaws';
import { RESTRICTING_KEYS } from './chunks';
import { fieldEntry, linesOfChunk, type HeaderText } from './header-tree';
import type { Field, HeaderNote } from './read-header';

function onlyNeedsQuotes(text: string, { key, node }: Entry): boolean {
  const written = text.slice(node.start, node.end);
  if (node.end > lineEnd(text, key?.end ?? node.start) || /^["']/.test(written)) return false;
  // Quotes would turn a list of tools that lacks a bracket into the name of one tool.
  return !(RESTRICTING_KEYS.has(key?.name ?? '') && /^[[{]/.test(written));
}

/** Writes text in quotes, or as an indented block if it has several lines. */
function asYamlText(text: string, entry: Entry, value: string): TextEdit[] {
  const { head, body } = value.includes('\n')
    ? renderBlock(value, columnOf(text, entry.start), 2)
    : { head: doubleQuoted(value), body: [] };
  const written = [`: ${head}`, ...body].join(lineBreakOf(text));
  return [{ start: entry.indicatorEnd - 1, end: entry.end, text: written }];
}

/** Such text may hold a limit, which writing it as one value would settle in silence. */
function mayRestrict({ chunk }: Field): boolean {
  const keys = [chunk.key, ...chunk.lines.map((line) => line.split(':', 1).join('').trim())];
  return keys.some((key) => RESTRICTING_KEYS.has(key));
}

function fieldFlaw(header: HeaderText, field: Field, message: string): Flaw {
  const { text } = header;
  const { value, yaml, fixes } = field.reading;
  const entry = fieldEntry(header, field);
  const range = { start: entry.start, end: entry.end };

  if (fixes) {
    const lines = linesOfChunk(header, field.chunk);
    const edits = fixes.flatMap((fix) => lineFixEdits(text, lines, fix));
    return { kind: 'syntax', message, range, edits };
  }
  if (yaml !== undefined || typeof value !== 'string') {
    const colon = { start: entry.indicatorEnd - 1, end: entry.indicatorEnd, text: ': ' };
    return { kind: 'syntax', message, range, edits: [colon] };
  }
  const edits = asYamlText(text, entry, value);
  if (onlyNeedsQuotes(text, entry)) return { kind: 'unquoted', message, range, edits };
  return { kind: 'syntax', message, range, edits: mayRestrict(field) ? undefined : edits };
}

function spanOf(lines: readonly Range[]): Range {
  return { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}

export function noteFlaw(header: HeaderText, { message, chunk, reading }: HeaderNote): Flaw {
  if (chunk && reading) return fieldFlaw(header, { chunk, reading }, message);
  const line = chunk?.line ?? 0;
  return { kind: 'syntax', message, range: spanOf(header.lines.slice(line, line + 1)) };
}

/** `visible` is the header with its field names as they were read. */
export function invisibleFlaw({ text, lines }: HeaderText, visible: string): Flaw {
  const tidied = visible.split('\n');
  const edits = lines
    .map((line, index) => ({ ...line, text: tidied[index] ?? '' }))
    .filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  const message = 'Invisible or look-alike characters in field names were replaced.';
  return { kind: 'syntax', message, range: spanOf(edits.slice(0, 1)), edits };
}
