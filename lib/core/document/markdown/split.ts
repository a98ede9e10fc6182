import { withoutBom } from '../decode';
import type { Flaw } from '../flaw';
import { withOneLineEnd } from '../shared-text';
import { insideExamples, startsKnownField } from './chunks';
import { positionFlaws } from './position-flaws';

/** Lines are the file's, from 0. */
export interface SplitMarkdown {
  /** Undefined if the file has no frontmatter. */
  header?: string;
  /** The line that each line of the header came from. */
  headerLines: number[];
  /** The line after the header's last. */
  headerEnd: number;
  /** All the text outside the header, trimmed. */
  body: string;
  /** The text from `bodyLine` on, untrimmed. */
  exactBody: string;
  bodyLine: number;
  flaws: Flaw[];
}

interface Line {
  text: string;
  index: number;
}

const RULE = /^\s*---+\s*$/;
const FENCE = /^`{3,}\w*\s*$/;
const HEADING = /^#{1,6} /;
const FIELD = /^\s*(["']?[a-z_$][\w.$-]*["']?\s*[:：]|[{?]|(Name|Description|Tools|Model):)/;

function isBlank(line: string): boolean {
  return line.trim() === '';
}

/** Chat tools hand agents out with a code fence around the whole file, or around its header. */
function unfenced(lines: string[]): Line[] | undefined {
  const first = lines.findIndex((line) => !isBlank(line));
  const opening = lines[first + 1] ?? '';
  if (!FENCE.test(lines[first] ?? '') || !(RULE.test(opening) || startsKnownField(opening)))
    return undefined;

  const next = lines.findIndex((line, index) => index > first && FENCE.test(line));
  const last = lines.findLastIndex((line) => !isBlank(line));
  const inside = lines
    .slice(first + 1, next < 0 ? undefined : next)
    .filter((line) => !isBlank(line));
  const numbered = lines.map((text, index) => ({ text, index }));
  if (!RULE.test(opening) && !inside.some((line) => RULE.test(line)) && next >= 0) {
    const ruleAt = (index: number): Line => ({ text: '---', index });
    return numbered.with(first, ruleAt(first)).with(next, ruleAt(next)).slice(first);
  }
  const closing = RULE.test(inside.at(-1) ?? '') ? next : last;
  return numbered.filter(
    ({ text, index }) => index > first && !(index === closing && FENCE.test(text)),
  );
}

/** Where a header would start: past blank lines, HTML comments, and a title right above one. */
function findStart(lines: string[]): number {
  let inComment = false;
  const start = lines.findIndex((line) => {
    const opens = inComment || line.trimStart().startsWith('<!--');
    inComment = opens && !line.includes('-->');
    return !opens && !isBlank(line);
  });
  if (!HEADING.test(lines[start] ?? '')) return start;
  const next = lines.findIndex((line, index) => index > start && !isBlank(line));
  return RULE.test(lines[next] ?? '') && startsKnownField(lines[next + 1] ?? '') ? next : start;
}

/** Without a closing line, the header runs to a blank line that no field follows. */
function guessEnd(lines: string[], from: number): number {
  const resumes = (index: number): boolean => /^([a-z][\w-]*:|\s|$)/.test(lines[index] ?? '');
  const end = lines.findIndex((line, i) => i > from && isBlank(line) && !resumes(i + 1));
  return end < 0 ? lines.length : end;
}

/** A rule inside an example is text, if the example opened in the header and a field follows it. */
function ruleAfterExample(lines: string[], rule: number): number | undefined {
  if (!lines.slice(0, rule).some((line) => line.includes('<example>'))) return undefined;
  const inExample = insideExamples(lines);
  const next = lines.findIndex((line, index) => RULE.test(line) && !inExample[index]);
  const hidesFields =
    inExample[rule] && lines.slice(rule, Math.max(next, 0)).some(startsKnownField);
  return hidesFields ? next : undefined;
}

/** The line that closes a header which starts at `from`, or -1. */
function findCloser(lines: string[], from: number): number {
  const rest = lines.slice(from);
  const firstFlush = rest.findIndex((line) => /^(---+|\.\.\.)\s*$/.test(line));
  const found = ruleAfterExample(rest, firstFlush) ?? firstFlush;

  // What follows a gap and looks like the prompt is the prompt, whatever rule comes later in it.
  const beyond = rest.slice(guessEnd(lines, from) - from, Math.max(found, 0));
  const isPrompt =
    beyond.some((line) => !isBlank(line) && !line.startsWith('#')) &&
    (isBlank(beyond.at(-1) ?? '') || beyond.some((line) => HEADING.test(line))) &&
    !beyond.some((line) => FIELD.test(line) || line.includes('<example>'));
  if (found >= 0 && !isPrompt) return from + found;

  const indented = rest
    .slice(0, found < 0 ? undefined : found)
    .findIndex((line) => RULE.test(line));
  return indented < 0 ? -1 : from + indented;
}

/** The text from a line on. A slice shares the file's memory, where joined lines would be a copy. */
function fromLine(text: string, line: number): string {
  let start = 0;
  for (let passed = 0; passed < line; passed++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return '';
  }
  return text.slice(start);
}

/** Without blank lines around it, and with one line end. */
function bodyOf(text: string): string {
  const first = text.search(/\S/);
  return first < 0 ? '' : withOneLineEnd(text.slice(text.lastIndexOf('\n', first) + 1));
}

/** A second header right below the first, as when a tool has added one of its own. */
function secondHeader(
  lines: string[],
  from: number,
): { opener: number; closer: number } | undefined {
  const opener = lines.findIndex((line, index) => index >= from && !isBlank(line));
  if (!RULE.test(lines[opener] ?? '') || !startsKnownField(lines[opener + 1] ?? ''))
    return undefined;
  const closer = findCloser(lines, opener + 1);
  return closer < 0 ? undefined : { opener, closer };
}

function indexesBetween(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

function withoutHeader(text: string): SplitMarkdown {
  const body = { body: bodyOf(text), exactBody: text, bodyLine: 0 };
  return { ...body, headerLines: [], headerEnd: 0, flaws: [] };
}

export function splitMarkdown(source: string): SplitMarkdown {
  const text = withoutBom(source).replace(/\r\n?/g, '\n');
  const all = text.split('\n');
  const inner = unfenced(all);
  const lines = inner?.map((line) => line.text) ?? all;
  const inFile = (index: number): number => (inner ? (inner[index]?.index ?? all.length) : index);
  const start = findStart(lines);
  const opened = RULE.test(lines[start] ?? '');
  const from = opened ? start + 1 : start;
  const closer = findCloser(lines, from);
  const end = closer < 0 ? guessEnd(lines, from) : closer;
  const header = lines.slice(from, end);

  // A rule at the top of a document is not a header, and neither is prose with a colon in it.
  const isEmpty = closer >= 0 && header.every((line) => /^\s*(#|$)/.test(line));
  const isHeader = opened
    ? isEmpty || header.some((line) => FIELD.test(line))
    : /^(name|description|tools):/.test(header[0] ?? '');
  if (start < 0 || !isHeader) return withoutHeader(text);

  const afterFirst = closer < 0 ? end : end + 1;
  const second = secondHeader(lines, afterFirst);
  const after = second ? second.closer + 1 : afterFirst;
  const indexes = [
    ...indexesBetween(from, end),
    ...(second ? indexesBetween(second.opener + 1, second.closer) : []),
  ];
  const before = lines.slice(0, start).filter((line) => !isBlank(line));
  const below = inner ? lines.slice(after).join('\n') : fromLine(text, after);
  const bodyLine = inFile(after) + (lines[after] === '' ? 1 : 0);
  return {
    header: `${indexes.map((index) => lines[index]).join('\n')}\n`,
    headerLines: indexes.map(inFile),
    headerEnd: inFile(end),
    body: bodyOf(before.map((line) => `${line}\n`).join('') + below),
    exactBody: fromLine(text, bodyLine),
    bodyLine,
    flaws: positionFlaws(source, {
      fenced: inner !== undefined,
      opened,
      late: start > 0,
      closed: closer >= 0,
      firstLine: inFile(start),
      lastFieldLine: inFile(end - 1),
      secondLine: second && inFile(second.opener),
    }),
  };
}
