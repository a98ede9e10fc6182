import { compareRoles, reportedRoles } from '@/lib/core/review/changes/compare';
import { diffLines, diffMarkdown } from '@/lib/core/review/changes/diff-text';
import { EXIT, type ExitCode } from './exit';
import { errorLine, errorsIn, printLeftOut } from './load-errors';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';
import { printJson, printLines } from './output';

export interface DiffOptions {
  format: 'text' | 'json' | 'markdown';
  failOnWidening?: boolean;
}

function givenIds({ analysis, gathering }: LoadedWorkspace): Set<string | undefined> {
  return new Set(
    analysis.withGenerated().flatMap(({ id, file }) => (gathering.files.has(file) ? id : [])),
  );
}

export function diff(oldPath: string, newPath: string, options: DiffOptions): ExitCode {
  const before = loadWorkspace([oldPath]);
  // A change cannot take itself out of the review by excluding its files.
  const after = loadWorkspace([newPath], { exclude: before.gathering.exclude });
  // Faults of OLD are no reason to fail: the change may be what fixes them.
  const errors = errorsIn(after);

  // Parents that were only found beside the given files are not themselves under review.
  const [earlier, later] = [givenIds(before), givenIds(after)];
  const roles = compareRoles(before.analysis, after.analysis).filter(
    ({ status, beforeId, afterId }) =>
      status !== 'rewritten' && (earlier.has(beforeId) || later.has(afterId)),
  );

  // A check that passes because it looked at nothing would hide a wrong path in CI.
  if (errors.length + earlier.size + later.size === 0)
    errors.push({ file: newPath, message: `No role was found here, nor in ${oldPath}.` });

  if (options.format === 'json') {
    printJson({ roles: reportedRoles(roles), errors });
  } else if (options.format === 'markdown') {
    printLines(diffMarkdown(roles, errors.map(errorLine)));
  } else {
    printLines(diffLines(roles));
  }
  printLeftOut(after);
  printLines(errors.map(errorLine), process.stderr);
  const fails = options.failOnWidening === true && roles.some(({ widened }) => widened);
  return fails || errors.length > 0 ? EXIT.fault : EXIT.done;
}
