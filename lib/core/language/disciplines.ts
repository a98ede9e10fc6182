import { valueAt } from '../document/value';
import { traitsOf } from '../identity/role-traits';
import { IDENTITY_PATH } from '../identity/roster';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';

/** What a role's traits have its prompt say. */
export function disciplinesOf(analysis: Analysis, document: RoleDocument): string[] {
  const lineage = analysis.lineage(document);
  return lineage ? traitsOf(lineage, analysis.identities.roster).disciplines : [];
}

/** The rosters, if any of these roles has a say in identities or traits. */
export function rostersFor(analysis: Analysis, roles: readonly RoleDocument[]): RoleDocument[] {
  if (roles.every(({ parsed }) => valueAt(parsed.value, IDENTITY_PATH) === undefined)) return [];
  return analysis.roles().filter(({ kind }) => kind?.holdsRoster);
}
