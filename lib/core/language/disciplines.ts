import { traitsOf } from '../identity/role-traits';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';

/** What a role's traits have its prompt say. */
export function disciplinesOf(analysis: Analysis, document: RoleDocument): string[] {
  const lineage = analysis.lineage(document);
  return lineage ? traitsOf(lineage, analysis.identities.roster).disciplines : [];
}
