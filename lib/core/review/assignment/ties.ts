import { textAt } from '../../document/value';
import type { DependencyType } from '../../kinds/kind';
import { isSpriteRelation } from '../../kinds/kind';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';

/** A dependency, as one of its two ends sees it. */
export interface Tie {
  relation: string;
  other: RoleDocument;
  description?: string;
}

const RELATIONS: Record<DependencyType, readonly [own: string, inverse: string]> = {
  requires: ['You require', 'You are required by'],
  collaborates: ['You work with', 'You work with'],
  supervises: ['You supervise', 'You report to'],
  reports_to: ['You report to', 'You supervise'],
};

/** The ties of each role by its id, whichever of the two roles declares them. */
export function tiesByRole(analysis: Analysis): Map<string, Tie[]> {
  const ties = new Map<string, Map<string, Tie>>();
  const add = ({ id }: RoleDocument, tie: Tie): void => {
    const own = ties.get(id) ?? new Map<string, Tie>();
    const key = `${tie.relation} ${tie.other.id}`;
    if (!own.get(key)?.description) own.set(key, tie);
    ties.set(id, own);
  };

  for (const role of analysis.roles()) {
    for (const { type, to, path } of analysis.linksOf(role.id)) {
      const other = to === undefined ? undefined : analysis.document(to);
      if (type === 'extends' || isSpriteRelation(type) || !other) continue;
      const description = textAt(role.parsed.value, [...path.slice(0, -1), 'description']);
      const [own, inverse] = RELATIONS[type];
      add(role, { relation: own, other, description });
      add(other, { relation: inverse, other: role, description });
    }
  }
  return new Map([...ties].map(([id, own]) => [id, [...own.values()]]));
}
