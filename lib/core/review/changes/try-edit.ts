import type { Analysis, FileChange } from '../../language/analysis';
import { changesBetween, stateOf, type RoleState } from './role-changes';

export interface Widening {
  name: string;
  detail: string;
}

function statesIn(analysis: Analysis, paths: Set<string>): Map<string, RoleState> {
  const documents = [...paths].flatMap((path) => analysis.documentsOf(path));
  return new Map(documents.map((document) => [document.name, stateOf(analysis, document)]));
}

/**
 * Applies changes, lets `inspect` look at the result, and takes them back. Also returns what they
 * would widen in the roles that exist already.
 */
export function tryEdit<Seen>(
  analysis: Analysis,
  changes: readonly FileChange[],
  inspect: () => Seen,
): { seen: Seen; widenings: Widening[] } {
  const undo = changes.map(([path]): FileChange => {
    return [path, analysis.documentsOf(path).length > 0 ? analysis.text(path) : undefined];
  });
  const reached = analysis.update(changes);
  let seen: Seen;
  let after: Map<string, RoleState>;
  try {
    seen = inspect();
    after = statesIn(analysis, reached);
  } finally {
    analysis.update(undo);
  }
  const widenings = [...statesIn(analysis, reached)].flatMap(([name, before]) =>
    changesBetween(before, after.get(name))
      .filter(({ widened }) => widened)
      .map(({ detail }) => ({ name, detail })),
  );
  return { seen, widenings };
}
