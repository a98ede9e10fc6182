import type { Analysis, FileChange } from '../../language/analysis';
import type { Renames } from './renames';
import { changesBetween } from './role-changes';
import { stateOf, type RoleState } from './role-state';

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
  renames: Renames = new Map(),
): { seen: Seen; widenings: Widening[] } {
  const undo = changes.map(([path]): FileChange => {
    return [path, analysis.documentsOf(path).length > 0 ? analysis.text(path) : undefined];
  });
  const reached = analysis.update(changes);
  // Any role's `Agent(…)` may match a new name.
  if (renames.size > 0) for (const { file } of analysis.documents()) reached.add(file);
  let seen: Seen;
  let after: Map<string, RoleState>;
  try {
    seen = inspect();
    after = statesIn(analysis, reached);
  } finally {
    analysis.update(undo);
  }
  const widenings = [...statesIn(analysis, reached)].flatMap(([name, before]) =>
    changesBetween(before, after.get(renames.get(name) ?? name), renames)
      .filter(({ widened }) => widened)
      .map(({ detail }) => ({ name, detail })),
  );
  return { seen, widenings };
}
