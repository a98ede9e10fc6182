import { compareRoles, reportedRoles } from '@/lib/core/review/changes/compare';
import { diffLines, diffMarkdown } from '@/lib/core/review/changes/diff-text';
import { EXIT, type ExitCode } from './exit';
import { loadAnyFormat } from './load-any-format';
import { errorLine, errorsIn } from './load-errors';
import { printJson, printLines } from './output';

export interface DiffOptions {
  format: 'text' | 'json' | 'markdown';
  failOnWidening?: boolean;
}

export function diff(oldPath: string, newPath: string, options: DiffOptions): ExitCode {
  const [before, after] = [loadAnyFormat([oldPath]), loadAnyFormat([newPath])];
  // Parents that were only found beside the given files are not themselves under review.
  const given = new Set([...before.documents, ...after.documents].map(({ name }) => name));
  const roles = compareRoles(before.analysis, after.analysis).filter(
    ({ name, status }) => status !== 'rewritten' && given.has(name),
  );

  // Faults of OLD are no reason to fail: the change may be what mends them.
  const errors = errorsIn(after);
  // A check that passes because it looked at nothing would hide a wrong path in CI.
  if (errors.length + given.size === 0)
    errors.push({ file: newPath, message: `No role was found here, nor in ${oldPath}.` });

  if (options.format === 'json') {
    printJson({ roles: reportedRoles(roles), errors });
  } else if (options.format === 'markdown') {
    printLines(diffMarkdown(roles, errors.map(errorLine)));
  } else {
    printLines(diffLines(roles));
  }
  printLines(errors.map(errorLine), process.stderr);
  const fails = options.failOnWidening === true && roles.some(({ widened }) => widened);
  return fails || errors.length > 0 ? EXIT.fault : EXIT.done;
}
