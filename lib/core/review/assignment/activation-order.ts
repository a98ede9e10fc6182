import { quote } from '../../document/wording';
import type { Analysis } from '../../language/analysis';
import { stronglyConnected } from '../../language/cycles';
import type { Link } from '../../language/links';
import type { RoleDocument } from '../../language/role-document';
import { unassignableAs } from './needs';

export interface Blocker {
  kind: 'error' | 'no-agent' | 'requires';
  message: string;
}

export interface Standing {
  /** From 1. A role starts after all that it requires; null if it cannot start. */
  step: number | null;
  requires: string[];
  blockers: Blocker[];
}

function isRequirement({ type }: Link): boolean {
  return type === 'requires';
}

/** The standing of the given roles and of all that they require, the required ones first. */
export function activationOrder(
  analysis: Analysis,
  roles: readonly RoleDocument[],
  ownBlockers: (role: RoleDocument) => Blocker[],
): Map<RoleDocument, Standing> {
  const successors = new Map(
    analysis.reachable(roles, isRequirement).map(({ id }) => {
      const links = analysis.linksOf(id).filter(isRequirement);
      // A missing target or a cycle is among the role's errors, and is named there.
      return [id, [...new Set(links.flatMap(({ to, fault }) => (to && !fault ? to : [])))]];
    }),
  );
  const documentsOf = (ids: readonly string[] = []): RoleDocument[] =>
    ids.flatMap((id) => analysis.document(id) ?? []);

  const standings = new Map<RoleDocument, Standing>();
  // The role at the far end of each wait, which is the one to fix.
  const causes = new Map<RoleDocument, RoleDocument>();
  const waitFor = (required: RoleDocument): Blocker => {
    const cause = causes.get(required) ?? required;
    const what = unassignableAs(required);
    let why = cause === required ? 'cannot start' : `is held up by ${quote(cause.name)}`;
    if (what) why = `is ${what}, so no agent takes it`;
    return { kind: 'requires', message: `It requires ${quote(required.name)}, which ${why}.` };
  };

  for (const role of documentsOf(stronglyConnected(successors).flat())) {
    if (unassignableAs(role)) continue;
    const required = documentsOf(successors.get(role.id));
    const stepOf = (other: RoleDocument): number => standings.get(other)?.step ?? 0;
    const stuck = required.filter((other) => stepOf(other) === 0);
    const own = ownBlockers(role);
    if (own.length === 0 && stuck[0]) causes.set(role, causes.get(stuck[0]) ?? stuck[0]);

    const blockers = [...own, ...stuck.map(waitFor)];
    const latest = required.reduce((step, other) => Math.max(step, stepOf(other)), 0);
    const targets = analysis.linksOf(role.id).filter(isRequirement);
    standings.set(role, {
      step: blockers.length > 0 ? null : latest + 1,
      requires: [...new Set(targets.map(({ target }) => target))],
      blockers,
    });
  }
  return standings;
}
