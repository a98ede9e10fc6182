import { fileProblem } from '@/lib/core/document/problem';
import { count } from '@/lib/core/document/wording';
import { validationReport } from '@/lib/core/language/validation-report';
import { EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines } from './output';

export interface ValidateOptions {
  format: 'text' | 'json';
}

const NOTHING_FOUND =
  'No role was found here. Roles are `.yaml`, `.yml` or `.json` files in OSSA or MPLP form.';

export function validate(paths: string[], { format }: ValidateOptions): ExitCode {
  const { analysis, unreadable } = loadWorkspace(paths);
  const roles = analysis.documents().length;
  const problems = [...unreadable, ...analysis.problems()];
  // A check that passes because it looked at nothing would hide a wrong path in CI.
  if (roles + problems.length === 0) {
    problems.push(...paths.map((path) => fileProblem(path, 'file/no-roles', NOTHING_FOUND)));
  }

  const report = validationReport(problems);
  if (format === 'json') {
    printJson(report);
  } else {
    const tally = (severity: string): string =>
      count(problems.filter((problem) => problem.severity === severity).length, severity);
    printLines([
      ...problemLines(problems),
      `${count(roles, 'role')}: ${tally('error')}, ${tally('warning')}`,
    ]);
  }
  return report.valid ? EXIT.done : EXIT.fault;
}
