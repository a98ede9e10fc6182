import type { Renames } from '../../formats/client';
import type { Analysis, FileChange } from '../../language/analysis';
import { withTrial } from '../../language/trial';
import type { Change } from './change';
import { changesBetween } from './role-changes';
import { stateOf, type RoleState } from './role-state';

export interface Widening {
  name: string;
  detail: string;
}

/** What an edit does to a role that exists already. */
export interface Effect {
  id: string;
  name: string;
  changes: Change[];
}

function statesIn(analysis: Analysis, paths: Set<string>): RoleState[] {
  return [...paths]
    .flatMap((path) => analysis.rolesOf(path))
    .map((document) => stateOf(analysis, document));
}

/** Applies changes, lets `inspect` look at the result, and takes them back. Also returns what they would do. */
export function tryEdit<Seen>(
  analysis: Analysis,
  changes: readonly FileChange[],
  inspect: () => Seen,
  renames: Renames = new Map(),
): { seen: Seen; effects: Effect[]; widenings: Widening[] } {
  const { seen, reached, later } = withTrial(analysis, changes, (paths) => {
    // Any role's `Agent(…)` may match a new name.
    if (renames.size > 0) for (const { file } of analysis.roles()) paths.add(file);
    return { seen: inspect(), reached: paths, later: statesIn(analysis, paths) };
  });

  const byId = new Map(later.map((state) => [state.document.id, state]));
  const byName = new Map(later.map((state) => [state.document.name, state]));
  const effects = statesIn(analysis, reached).flatMap((before): Effect[] => {
    const { id, name } = before.document;
    const [laterName, inPlace] = [renames.get(name) ?? name, byId.get(id)];
    const after =
      inPlace?.document.name === laterName ? inPlace : (byName.get(laterName) ?? inPlace);
    const found = changesBetween(before, after, renames);
    return found.length > 0 ? [{ id, name, changes: found }] : [];
  });
  const widenings = effects.flatMap(({ name, changes: found }) =>
    found.filter(({ widened }) => widened).map(({ detail }) => ({ name, detail })),
  );
  return { seen, effects, widenings };
}
