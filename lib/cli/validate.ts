import type { Problem } from '@/lib/core/document/problem';
import { lineEnd } from '@/lib/core/document/scan';
import { findSecrets } from '@/lib/core/document/secrets';
import { count, digitsOf } from '@/lib/core/document/wording';
import { Analysis } from '@/lib/core/language/analysis';
import { isRoleDocument, itemOf, type RoleDocument } from '@/lib/core/language/role-document';
import { validationReport } from '@/lib/core/language/validation-report';
import { allProblems } from '@/lib/core/review/all-problems';
import { groupRepeats } from '@/lib/core/workspace/repeated-problems';
import { annotationLine } from './annotations';
import { CommandError, EXIT, type ExitCode } from './exit';
import { fixAll } from './fix';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines, repeatLines } from './output';
import { toSarif } from './sarif';

export interface ValidateOptions {
  format: 'text' | 'json' | 'sarif' | 'github';
  failOn: 'error' | 'warning';
  fix?: boolean;
  lenient?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  group: boolean;
}

/** Returns the problems to report. */
async function applyBaseline(
  problems: Problem[],
  { baseline, updateBaseline }: ValidateOptions,
): Promise<Problem[]> {
  if (baseline === undefined) return problems;
  const { hasBaseline, newProblems, writeBaseline } = await import('./baseline');
  const note = (text: string): void => printLines([`note: ${text}`], process.stderr);
  if (updateBaseline || !hasBaseline(baseline)) {
    writeBaseline(baseline, problems);
    note(
      `Wrote ${count(problems.length, 'problem')} to ${baseline}. From now on only new ones are reported.`,
    );
    // A mistyped path must not make a check pass.
    return updateBaseline ? [] : problems;
  }
  const { fresh, gone } = newProblems(baseline, problems);
  const fixed =
    gone > 0 ? ` ${digitsOf(gone)} of its own no longer occur: --update-baseline drops them.` : '';
  note(`${baseline} holds ${count(problems.length - fresh.length, 'known problem')}.${fixed}`);
  return fresh;
}

function printText(
  analysis: Analysis,
  items: readonly RoleDocument[],
  problems: readonly Problem[],
  group: boolean,
): void {
  const sourceOf = ({ file, line }: Problem): string => {
    const start = analysis.lines(file).offsetAt({ line, column: 1 });
    const source = analysis.text(file).slice(start, lineEnd(analysis.text(file), start));
    // A secret must not be printed into a build log, whatever else is wrong on its line.
    const hasSecret = analysis
      .documentsOf(file)
      .flatMap((document) => analysis.problemsOf(document))
      .some((other) => other.rule === 'secret/plain-text' && other.line === line);
    return hasSecret || findSecrets(file, source).length > 0 ? '' : source;
  };
  const tally = (severity: string): string =>
    count(problems.filter((problem) => problem.severity === severity).length, severity);
  const repeated = group
    ? groupRepeats(problems)
    : problems.map((problem) => ({ problem, others: [] }));
  const checked = count(items.length, items.every(isRoleDocument) ? 'role' : 'item');
  printLines([
    ...repeated.flatMap(({ problem, others }) => [
      ...problemLines([problem], sourceOf),
      ...repeatLines(others),
    ]),
    `${checked}: ${tally('error')}, ${tally('warning')}`,
  ]);
}

export async function validate(paths: string[], options: ValidateOptions): Promise<ExitCode> {
  const { format, failOn, fix, lenient, group } = options;
  if (options.updateBaseline && options.baseline === undefined)
    throw new CommandError('--update-baseline needs --baseline FILE.', EXIT.wrongCall);

  const { analysis, gathering } = loadWorkspace(paths, { lenient, withProjects: true });
  const isAsked = ({ file }: { file: string }): boolean => !gathering.context.has(file);
  const given = analysis.items().filter((item) => gathering.files.has(item.file) && isAsked(item));
  const files = [...new Set(given.map(({ file }) => file))];
  const isOff = ({ file, rule }: Problem): boolean => gathering.severitiesOf(file)[rule] === 'off';
  if (fix)
    printLines(fixAll(analysis, files, isOff), format === 'text' ? process.stdout : process.stderr);

  const problems = await applyBaseline(
    allProblems(gathering, analysis, paths).filter(isAsked),
    options,
  );
  const items = analysis.items().filter((item) => isAsked(item) && itemOf(item) !== 'file');
  if (format === 'json') printJson(validationReport(problems));
  else if (format === 'sarif') printJson(toSarif(problems));
  else if (format === 'github')
    printLines(problems.map((problem) => annotationLine({ ...problem, title: problem.rule })));
  else printText(analysis, items, problems, group);

  const fails = problems.some(({ severity }) => severity === 'error' || severity === failOn);
  return fails ? EXIT.fault : EXIT.done;
}
