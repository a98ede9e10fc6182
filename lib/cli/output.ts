import { givesAccess, type Fix, type Problem } from '@/lib/core/document/problem';
import { digitsOf, joinWords } from '@/lib/core/document/wording';

/** File names and quoted text come from users, and must not be able to steer the terminal. */
function printable(line: string): string {
  return line.replace(/[^\P{Cc}\t]/gu, '\uFFFD');
}

export function printLines(
  lines: readonly string[],
  stream: NodeJS.WriteStream = process.stdout,
): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

const EXCERPT_WIDTH = 100;

/** The problem's line, with carets under the place. */
function excerpt({ line, column, endLine, endColumn }: Problem, source: string): string[] {
  const from = column > EXCERPT_WIDTH - 20 ? column - 20 : 0;
  const text = source.slice(from, from + EXCERPT_WIDTH).replaceAll('\t', ' ');
  const end = Math.min(endLine === line ? endColumn - 1 - from : Infinity, text.length);
  const carets = ' '.repeat(column - 1 - from) + '^'.repeat(Math.max(1, end - (column - 1 - from)));
  return [`  ${line} | ${text}`, `  ${' '.repeat(String(line).length)} | ${carets}`];
}

function fixNote(fix: Fix): string {
  return givesAccess(fix)
    ? `; a fix that gives access, so not for --fix: ${fix.title}`
    : `; --fix: ${fix.title}`;
}

const MOST_NAMED = 3;

export function repeatLines(others: readonly Problem[]): string[] {
  if (others.length === 0) return [];
  const places = others.slice(0, MOST_NAMED).map(({ file, line }) => `${file}:${line}`);
  const rest = others.length > MOST_NAMED ? [`${digitsOf(others.length - MOST_NAMED)} more`] : [];
  return [`  Likewise at ${joinWords([...places, ...rest])}. --no-group lists each.`];
}

/** `sourceOf` gives the line that a problem stands on, to show with it. */
export function problemLines(
  problems: readonly Problem[],
  sourceOf?: (problem: Problem) => string,
): string[] {
  return problems.flatMap((problem) => {
    const { file, line, column, severity, message, rule, field, fix } = problem;
    const source = sourceOf?.(problem);
    return [
      `${file}:${line}:${column}: ${severity}: ${message}`,
      ...(source?.trim() ? excerpt(problem, source) : []),
      `  ${rule} at ${field}${fix && sourceOf ? fixNote(fix) : ''}`,
    ];
  });
}

/** A folder at the end of a sentence, where `.` and the full stop would read as its parent. */
export function folderText(folder: string): string {
  return folder === '.' ? 'this folder' : folder;
}
