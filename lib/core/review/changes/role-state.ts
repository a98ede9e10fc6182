import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf, type RoleUse } from '../../language/role-use';
import { doubtAbout, limitsOf } from '../../language/tool-limits';
import type { EffectiveRole } from '../../resolve/flatten';
import type { Lineage } from '../../resolve/lineage';
import type { ToolLimits } from '../../tools/algebra';

/** All that a comparison needs of a role, which stays true when its workspace moves on. */
export interface RoleState {
  document: RoleDocument;
  lineage?: Lineage;
  effective?: EffectiveRole;
  limits?: ToolLimits;
  use: RoleUse;
  /** Why what it may do cannot be known. */
  doubt?: string;
}

export function stateOf(analysis: Analysis, document: RoleDocument): RoleState {
  return {
    document,
    lineage: analysis.lineage(document),
    effective: analysis.effective(document),
    limits: limitsOf(analysis, document),
    use: roleUseOf(document.role),
    doubt: doubtAbout(analysis, document)?.message,
  };
}
