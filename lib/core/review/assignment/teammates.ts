import { textAt } from '../../document/value';
import type { DependencyType } from '../../kinds/kind';
import { isSpriteReference } from '../../kinds/kind';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';

/** A dependency, as one of its two ends sees it. */
export interface Teammate {
  verb: string;
  other: RoleDocument;
  description?: string;
}

const VERBS: Record<DependencyType, readonly [own: string, inverse: string]> = {
  requires: ['You require', 'You are required by'],
  collaborates: ['You work with', 'You work with'],
  supervises: ['You supervise', 'You report to'],
  reports_to: ['You report to', 'You supervise'],
};

/** The teammates of each role by its id, whichever of the two roles declares them. */
export function teammatesByRole(analysis: Analysis): Map<string, Teammate[]> {
  const teammates = new Map<string, Map<string, Teammate>>();
  const add = ({ id }: RoleDocument, teammate: Teammate): void => {
    const own = teammates.get(id) ?? new Map<string, Teammate>();
    const key = `${teammate.verb} ${teammate.other.id}`;
    if (!own.get(key)?.description) own.set(key, teammate);
    teammates.set(id, own);
  };

  for (const role of analysis.roles()) {
    for (const { type, to, path } of analysis.linksOf(role.id)) {
      const other = to === undefined ? undefined : analysis.document(to);
      if (type === 'extends' || isSpriteReference(type) || !other) continue;
      const description = textAt(role.parsed.value, [...path.slice(0, -1), 'description']);
      const [own, inverse] = VERBS[type];
      add(role, { verb: own, other, description });
      add(other, { verb: inverse, other: role, description });
    }
  }
  return new Map([...teammates].map(([id, own]) => [id, [...own.values()]]));
}
