import { parseDocumentId } from '@/lib/core/language/document-id';
import { NOT_KNOWN } from '../core/review/permissions/can';
import { holdingIn } from '../core/review/permissions/cells';
import { matrixCsv } from '../core/review/permissions/csv';
import { permissionMatrix } from '../core/review/permissions/matrix';
import { permissionsReport } from '../core/review/permissions/report';
import { sortRows } from '../core/review/permissions/sort';
import type { Cell, Matrix, Row } from '../core/review/permissions/types';
import { EXIT, type ExitCode } from './exit';
import { errorLine, errorsIn } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { tableLines } from './table';

export interface PermissionsOptions {
  client?: string;
  format: 'text' | 'json' | 'csv';
}

const KEY =
  '* Some calls have another answer.  some: Only the calls that are listed.  + It gets more by delegating.  - The client has no such tool.';

function wordFor(cell: Cell): string {
  const { state, only, except, asked, approved } = cell;
  if (state === 'unknown' || state === 'absent') return state === 'absent' ? '-' : '?';
  if (!holdingIn(cell)) return 'deny';
  const usual = state === 'asks' ? 'ask' : 'allow';
  if (only.length > 0) return 'some';
  return except.length + asked.length + approved.length > 0 ? `${usual}*` : usual;
}

function linesOf({ columns, rows }: Matrix): string[] {
  const table = tableLines([
    ['AGENT', 'CLIENT', ...columns.map(({ label }) => label)],
    ...rows.map(({ name, client, cells, vias }) => [
      name,
      client ?? 'manifest',
      ...cells.map((cell, index) => wordFor(cell) + (vias[index] ? '+' : '')),
    ]),
  ]);
  return [...table, '', KEY, NOT_KNOWN];
}

export function permissions(paths: string[], { client, format }: PermissionsOptions): ExitCode {
  const loaded = loadWorkspace(paths, { withProjects: true });
  const whole = permissionMatrix(loaded.analysis, {
    client,
    delegated: true,
    allTools: format !== 'text',
  });
  const isAsked = ({ id, standing }: Row): boolean =>
    (standing === 'agent' || standing === 'unknown') &&
    !loaded.gathering.context.has(parseDocumentId(id).file);
  const matrix = {
    ...whole,
    rows: sortRows(whole.rows.filter(isAsked), whole.columns, { reversed: false }),
  };

  if (format === 'json') printJson(permissionsReport(loaded.analysis, matrix));
  else if (format === 'csv') process.stdout.write(matrixCsv(matrix));
  else printLines(matrix.rows.length > 0 ? linesOf(matrix) : ['No agent was found.']);
  const errors = errorsIn(loaded);
  printLines(errors.map(errorLine), process.stderr);
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
