import { withoutBom } from '../../document/decode';
import { insideExamples, startsKnownField } from './chunks';

export interface SplitMarkdown {
  /** Undefined if the file has no frontmatter. */
  header?: string;
  body: string;
  /** The file's line that the header starts on. */
  headerLine: number;
  repairs: string[];
}

const RULE = /^\s*---+\s*$/;
const FENCE = /^`{3,}\w*\s*$/;
const HEADING = /^#{1,6} /;
const FIELD = /^\s*(["']?[a-z_$][\w.$-]*["']?\s*[:：]|[{?]|(Name|Description|Tools|Model):)/;

function isBlank(line: string): boolean {
  return line.trim() === '';
}

/** Chat tools hand agents out with a code fence around the whole file, or around its header. */
function unfenced(lines: string[]): string[] | undefined {
  const first = lines.findIndex((line) => !isBlank(line));
  const opening = lines[first + 1] ?? '';
  if (!FENCE.test(lines[first] ?? '') || !(RULE.test(opening) || startsKnownField(opening)))
    return undefined;

  const next = lines.findIndex((line, index) => index > first && FENCE.test(line));
  const last = lines.findLastIndex((line) => !isBlank(line));
  const inside = lines
    .slice(first + 1, next < 0 ? undefined : next)
    .filter((line) => !isBlank(line));
  if (!RULE.test(opening) && !inside.some((line) => RULE.test(line)) && next >= 0) {
    return lines.with(first, '---').with(next, '---').slice(first);
  }
  const closing = RULE.test(inside.at(-1) ?? '') ? next : last;
  return lines.filter((line, index) => index > first && !(index === closing && FENCE.test(line)));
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

/** The line that closes a header which starts at `from`, or -1. */
function findCloser(lines: string[], from: number): number {
  const rest = lines.slice(from);
  const firstFlush = rest.findIndex((line) => /^(---+|\.\.\.)\s*$/.test(line));
  // A rule inside an example is text, if the example opened in the header and a field follows it.
  const inExample = insideExamples(rest);
  const afterExample = rest.findIndex((line, index) => RULE.test(line) && !inExample[index]);
  const hidesFields =
    inExample[firstFlush] &&
    rest.slice(firstFlush, Math.max(afterExample, 0)).some(startsKnownField);
  const found = hidesFields ? afterExample : firstFlush;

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

function bodyOf(lines: string[]): string {
  const first = Math.max(
    0,
    lines.findIndex((line) => !isBlank(line)),
  );
  const text = lines.slice(first).join('\n').trimEnd();
  return text && `${text}\n`;
}

/** A second header right below the first, as when a tool has added one of its own. */
function secondHeader(lines: string[]): { header: string[]; rest: string[] } | undefined {
  const opener = lines.findIndex((line) => !isBlank(line));
  if (!RULE.test(lines[opener] ?? '') || !startsKnownField(lines[opener + 1] ?? ''))
    return undefined;
  const closer = findCloser(lines, opener + 1);
  return closer < 0
    ? undefined
    : { header: lines.slice(opener + 1, closer), rest: lines.slice(closer + 1) };
}

export function splitMarkdown(source: string): SplitMarkdown {
  const all = withoutBom(source).split(/\r\n?|\n/);
  const inner = unfenced(all);
  const lines = inner ?? all;
  const start = findStart(lines);
  const opened = RULE.test(lines[start] ?? '');
  const from = opened ? start + 1 : start;
  const closer = findCloser(lines, from);
  const header = lines.slice(from, closer < 0 ? guessEnd(lines, from) : closer);

  // A rule at the top of a document is not a header, and neither is prose with a colon in it.
  const isEmpty = closer >= 0 && header.every((line) => /^\s*(#|$)/.test(line));
  const isHeader = opened
    ? isEmpty || header.some((line) => FIELD.test(line))
    : /^(name|description|tools):/.test(header[0] ?? '');
  if (start < 0 || !isHeader) return { body: bodyOf(all), headerLine: 1, repairs: [] };

  const after = lines.slice(from + header.length + (closer < 0 ? 0 : 1));
  const second = secondHeader(after);
  const repairs = [
    inner && 'A code fence around the header was taken off.',
    !opened && 'The header had no opening `---`.',
    opened && start > 0 && 'The header did not start on the first line.',
    closer < 0 &&
      `The header had no closing \`---\`. It was read up to line ${from + header.length}.`,
    second && 'It had two headers, which were read as one.',
  ].filter((repair) => typeof repair === 'string');

  const before = lines.slice(0, start).filter((line) => !isBlank(line));
  return {
    header: `${[...header, ...(second?.header ?? [])].join('\n')}\n`,
    body: bodyOf([...before, ...(second?.rest ?? after)]),
    headerLine: from + 1,
    repairs,
  };
}
