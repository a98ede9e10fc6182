import type { Severity } from '../catalogue/entry';
import type { Problem } from '../document/problem';

/** What the configuration's `rules` say. */
export type Severities = Readonly<Record<string, Severity | 'off' | undefined>>;

/** Problems as they are reported. What keeps a role from being exported does so whatever this says. */
export function withSeverities(
  problems: readonly Problem[],
  severitiesOf: (file: string) => Severities,
): Problem[] {
  return problems.flatMap((problem) => {
    const severity = severitiesOf(problem.file)[problem.rule];
    if (severity === undefined) return problem;
    return severity === 'off' ? [] : { ...problem, severity };
  });
}
