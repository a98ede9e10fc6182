import { isError } from '@/lib/core/document/problem';
import type { LoadedRoles } from './load-any-format';

export interface LoadError {
  file: string;
  line?: number;
  column?: number;
  message: string;
}

/** The files that could not be read, and the errors of the roles that could. */
export function errorsIn({ analysis, documents, origins, failures }: LoadedRoles): LoadError[] {
  const ofRoles = documents.flatMap((document) => {
    const file = origins.get(document.name) ?? document.file;
    return analysis
      .problemsOf(document)
      .filter(isError)
      .map(({ line, column, message }) =>
        // An imported role's lines are those of a manifest that exists only in memory.
        file === document.file ? { file, line, column, message } : { file, message },
      );
  });
  return [...failures.map(({ role, reason }) => ({ file: role, message: reason })), ...ofRoles];
}

export function errorLine({ file, line, column, message }: LoadError): string {
  return `${line === undefined ? file : `${file}:${line}:${column ?? 1}`}: error: ${message}`;
}
