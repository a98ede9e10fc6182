import { withoutBom } from '../../document/decode';

export interface SplitMarkdown {
  /** Undefined if the file has no frontmatter. */
  header?: string;
  body: string;
  /** The file's line that the header starts on. */
  headerLine: number;
  repairs: string[];
}

const OPENER = /^---+[ \t]*$/;
const CLOSER = /^(---+|\.\.\.)[ \t]*$/;
const FIELD = /^[ \t]*["']?[\w$][\w .$-]*["']?:/;

/** Editors and chat tools hand agents out wrapped in a code fence. */
function unfenced(lines: string[]): string[] | undefined {
  const first = lines.findIndex((line) => line.trim() !== '');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const wrapped = /^`{3,}\w*\s*$/.test(lines[first] ?? '') && /^`{3,}\s*$/.test(lines[last] ?? '');
  return wrapped && OPENER.test(lines[first + 1] ?? '') ? lines.slice(first + 1, last) : undefined;
}

/** The first line that is neither blank nor part of an HTML comment. */
function firstContent(lines: string[]): number {
  let inComment = false;
  return lines.findIndex((line) => {
    const opens = inComment || line.trimStart().startsWith('<!--');
    inComment = opens && !line.includes('-->');
    return !opens && line.trim() !== '';
  });
}

/** Without a closing line, the header runs to a blank line that no field follows. */
function guessEnd(lines: string[], from: number): number {
  const resumes = (index: number): boolean => /^([a-z][\w-]*:|\s|$)/.test(lines[index] ?? '');
  const end = lines.findIndex((line, i) => i > from && line.trim() === '' && !resumes(i + 1));
  return end < 0 ? lines.length : end;
}

function bodyOf(lines: string[]): string {
  const text = lines
    .slice(
      Math.max(
        0,
        lines.findIndex((line) => line.trim() !== ''),
      ),
    )
    .join('\n')
    .trimEnd();
  return text && `${text}\n`;
}

export function splitMarkdown(source: string): SplitMarkdown {
  const all = withoutBom(source).split(/\r\n?|\n/);
  const inner = unfenced(all);
  const lines = inner ?? all;
  const repairs = inner ? ['The whole file stood in a code fence, which was taken off.'] : [];

  const start = firstContent(lines);
  const opened = OPENER.test(lines[start]?.trim() ?? '');
  const from = opened ? start + 1 : start;
  const closer = lines.findIndex((line, index) => index >= from && CLOSER.test(line));
  const header = lines.slice(from, closer < 0 ? guessEnd(lines, from) : closer);

  // A rule at the top of a document is not a header, and neither is prose with a colon in it.
  const firstField = header.find((line) => !/^\s*(#|$)/.test(line));
  const isHeader = opened
    ? (firstField === undefined && closer >= 0) ||
      /^\s*[{?]/.test(firstField ?? '') ||
      header.some((line) => FIELD.test(line))
    : /^(name|description|tools):/.test(header[0] ?? '');
  if (start < 0 || !isHeader) return { body: bodyOf(lines), headerLine: 1, repairs };

  if (!opened) repairs.push('The header had no opening `---`.');
  if (opened && start > 0) repairs.push('The header did not start on the first line.');
  if (closer < 0)
    repairs.push(
      `The header had no closing \`---\`. It was read up to line ${from + header.length}.`,
    );
  const before = lines.slice(0, start).filter((line) => line.trim() !== '');
  const after = lines.slice(from + header.length + (closer < 0 ? 0 : 1));
  return {
    header: `${header.join('\n')}\n`,
    body: bodyOf([...before, ...after]),
    headerLine: from + 1,
    repairs,
  };
}
