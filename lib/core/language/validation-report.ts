import { isError, type Problem } from '../document/problem';

export type ReportedProblem = Pick<
  Problem,
  'file' | 'line' | 'column' | 'field' | 'rule' | 'message' | 'severity'
>;

/** What `validate` answers, on the command line and from the server. Programs rely on it. */
export interface ValidationReport {
  valid: boolean;
  schema_version: string;
  errors: ReportedProblem[];
}

export function validationReport(problems: readonly Problem[]): ValidationReport {
  return {
    valid: !problems.some(isError),
    schema_version: '1.0.0',
    errors: problems.map(({ file, line, column, field, rule, message, severity }) => ({
      file,
      line,
      column,
      field,
      rule,
      message,
      severity,
    })),
  };
}
