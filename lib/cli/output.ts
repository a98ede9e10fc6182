import type { Problem } from '@/lib/core/document/problem';

/** File names and quoted text come from users, and must not be able to steer the terminal. */
export function printable(line: string): string {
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

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.flatMap(({ file, line, column, severity, message, rule, field }) => [
    `${file}:${line}:${column}: ${severity}: ${message}`,
    `  ${rule} at ${field}`,
  ]);
}
