import { groupBy } from '../document/grouping';
import type { Problem } from '../document/problem';

/** A problem, with the others that say the same of other files. */
export interface Repeated {
  problem: Problem;
  others: Problem[];
}

const FEWEST_FILES = 4;

/** An error is a repeat only word for word. Anything less is one whatever names and figures it has. */
function keyOf({ rule, severity, message }: Problem): string {
  const wording =
    severity === 'error' ? message : message.replace(/`[^`]*`(, | and | or )?|\d[\d,]*/g, '');
  return `${rule} ${severity} ${wording}`;
}

/** In their order, with a problem that many files have standing once, at its first place. */
export function groupRepeats(problems: readonly Problem[]): Repeated[] {
  const repeats = new Map<Problem, Problem[]>();
  for (const group of groupBy(problems, keyOf).values()) {
    if (new Set(group.map(({ file }) => file)).size < FEWEST_FILES) continue;
    for (const problem of group) repeats.set(problem, group);
  }
  return problems.flatMap((problem) => {
    const group = repeats.get(problem) ?? [problem];
    return group[0] === problem ? { problem, others: group.slice(1) } : [];
  });
}
