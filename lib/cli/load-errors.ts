import { isBlocking } from '@/lib/core/document/problem';
import { leftOutProblems } from '@/lib/core/workspace/left-out';
import type { LoadedWorkspace } from './load-workspace';
import { printLines } from './output';

export interface LoadError {
  file: string;
  line?: number;
  column?: number;
  message: string;
}

/** The files that could not be read, and the errors of the roles that could. */
export function errorsIn({ analysis, documents, unreadable }: LoadedWorkspace): LoadError[] {
  const ofRoles = documents
    .flatMap((document) => analysis.problemsOf(document).filter(isBlocking))
    .map(({ file, line, column, message }) => ({ file, line, column, message }));
  return [...unreadable.map(({ file, message }) => ({ file, message })), ...ofRoles];
}

/** Says on standard error what looks like an agent and does not count. */
export function printLeftOut({ gathering }: LoadedWorkspace): void {
  const notes = leftOutProblems(gathering.leftOut).map(
    ({ file, message }) => `note: ${file}: ${message}`,
  );
  printLines(notes, process.stderr);
}

export function errorLine({ file, line, column, message }: LoadError): string {
  return `${line === undefined ? file : `${file}:${line}:${column ?? 1}`}: error: ${message}`;
}
