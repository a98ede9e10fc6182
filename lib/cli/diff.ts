import { relative } from 'node:path';
import { alignNames } from '@/lib/core/review/changes/align-names';
import { compareRoles, pairRoles, reportedRoles } from '@/lib/core/review/changes/compare';
import { diffLines, diffMarkdown } from '@/lib/core/review/changes/diff-text';
import { EXIT, type ExitCode } from './exit';
import { loadAnyFormat, type LoadedRoles } from './load-any-format';
import { errorLine, errorsIn } from './load-errors';
import { printJson, printLines } from './output';

export interface DiffOptions {
  format: 'text' | 'json' | 'markdown';
  failOnWidening?: boolean;
}

/** Source files are named from the side's own folder, so that the two sides can be matched. */
function loadSide(path: string): LoadedRoles {
  const loaded = loadAnyFormat([path]);
  const sources = Array.from(loaded.sources, ([manifest, source]) => {
    return [manifest, { ...source, file: relative(path, source.file) }] as const;
  });
  return { ...loaded, sources: new Map(sources) };
}

function givenNames({ analysis, documents }: LoadedRoles): string[] {
  return documents.flatMap(({ id }) => analysis.document(id)?.name ?? []);
}

export function diff(oldPath: string, newPath: string, options: DiffOptions): ExitCode {
  const [before, after] = [loadSide(oldPath), loadSide(newPath)];
  // Faults of OLD are no reason to fail: the change may be what mends them.
  const errors = errorsIn(after);
  after.analysis.update(alignNames(after, before));

  // Parents that were only found beside the given files are not themselves under review.
  const given = new Set([before, after].flatMap(givenNames));
  const pairs = pairRoles(before.analysis, after.analysis);
  const sources = { before: before.sources, after: after.sources };
  const roles = compareRoles(before.analysis, after.analysis, pairs, sources).filter(
    ({ name, status }) => status !== 'rewritten' && given.has(name),
  );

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
