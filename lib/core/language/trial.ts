import type { Analysis, FileChange } from './analysis';

/** The changes that would undo these. */
export function undoing(analysis: Analysis, changes: readonly FileChange[]): FileChange[] {
  return changes.map(([path]) => [path, analysis.has(path) ? analysis.text(path) : undefined]);
}

/** Applies changes, lets `inspect` look at the result, and takes them back. It is told which files they reach. */
export function withTrial<Seen>(
  analysis: Analysis,
  changes: readonly FileChange[],
  inspect: (reached: Set<string>) => Seen,
): Seen {
  const undo = undoing(analysis, changes);
  const reached = analysis.update(changes);
  try {
    return inspect(reached);
  } finally {
    analysis.update(undo);
  }
}
