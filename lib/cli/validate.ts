import type { Problem } from '@/lib/core/document/problem';
import { lineEnd } from '@/lib/core/document/scan';
import { count } from '@/lib/core/document/wording';
import { validationReport } from '@/lib/core/language/validation-report';
import { allProblems } from '../core/workspace/all-problems';
import { EXIT, type ExitCode } from './exit';
import { fixAll } from './fix';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines } from './output';
import { toSarif } from './sarif';

export interface ValidateOptions {
  format: 'text' | 'json' | 'sarif';
  fix?: boolean;
  lenient?: boolean;
}

export function validate(paths: string[], { format, fix, lenient }: ValidateOptions): ExitCode {
  const { analysis, gathering, documents } = loadWorkspace(paths, { lenient });
  const given = [...new Set(documents.map(({ file }) => file))];
  if (fix) printLines(fixAll(analysis, given), format === 'text' ? process.stdout : process.stderr);
  const roles = analysis.roles().length;
  const problems = allProblems(gathering, analysis, paths);
  const report = validationReport(problems);
  if (format === 'json') {
    printJson(report);
  } else if (format === 'sarif') {
    printJson(toSarif(problems));
  } else {
    const sourceOf = ({ file, line }: Problem): string => {
      const start = analysis.lines(file).offsetAt({ line, column: 1 });
      return analysis.text(file).slice(start, lineEnd(analysis.text(file), start));
    };
    const tally = (severity: string): string =>
      count(problems.filter((problem) => problem.severity === severity).length, severity);
    printLines([
      ...problemLines(problems, sourceOf),
      `${count(roles, 'role')}: ${tally('error')}, ${tally('warning')}`,
    ]);
  }
  return report.valid ? EXIT.done : EXIT.fault;
}
