import { fileProblem, type Problem } from '../document/problem';
import type { Analysis } from '../language/analysis';
import { isConfiguration } from '../language/configuration-file';
import { withSeverities } from '../language/severities';
import { Gathering } from '../workspace/gathering';
import { leftOutProblems } from '../workspace/left-out';
import { expectationProblems } from './permissions/expectations';

const NOTHING_FOUND =
  'Nothing was found here: no file that a client loads, and no manifest in OSSA, MPLP or IRIS form.';

/** All that `validate` reports. `paths` are those that it was given. */
export function allProblems(
  gathering: Gathering,
  analysis: Analysis,
  paths: readonly string[],
): Problem[] {
  const problems = [
    ...gathering.errors(),
    ...analysis.problems(),
    ...expectationProblems(analysis),
  ];
  // A check that passes because it looked at nothing would hide a wrong path in CI.
  const isEmpty = analysis.items().every(isConfiguration) && problems.length === 0;
  const all = [
    ...(isEmpty
      ? paths.map((path) => fileProblem(path, 'file/no-roles', NOTHING_FOUND))
      : problems),
    ...leftOutProblems(gathering.leftOut),
  ];
  return withSeverities(all, (file) => gathering.severitiesOf(file));
}
