import type { Project } from '../../language/permissions/project';
import type { Analysis } from '../../language/analysis';
import { policiesOf } from '../../language/permissions/policies';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf, type RoleUse } from '../../language/role-use';
import { doubtAbout, limitsOf } from '../../language/tool-limits';
import type { EffectiveRole } from '../../resolve/flatten';
import type { Lineage } from '../../resolve/lineage';
import type { ToolLimits } from '../../tools/algebra';
import type { Agent } from '../../language/permissions/agent-policy';

/** All that a comparison needs of a role, which stays true when its workspace moves on. */
export interface RoleState {
  document: RoleDocument;
  lineage?: Lineage;
  effective?: EffectiveRole;
  limits?: ToolLimits;
  use: RoleUse;
  /** Why what it may do cannot be known. */
  doubt?: string;
  /** For an agent whose limits are known. */
  agent?: Agent;
  /** For a client's own file: where it runs, and whether that client loads it. */
  project?: Project;
  isLoaded: boolean;
}

export function stateOf(analysis: Analysis, document: RoleDocument): RoleState {
  const policies = policiesOf(analysis);
  const client = policies.clientOf(document);
  const isAgent =
    document.role !== undefined &&
    document.kind?.isRole === true &&
    roleUseOf(document.role) === 'agent';
  return {
    document,
    agent: isAgent ? policies.agent(document) : undefined,
    project: client === undefined ? undefined : policies.projectOf(document, client),
    isLoaded: client === undefined || analysis.loadedBy(document).includes(client),
    lineage: analysis.lineage(document),
    effective: analysis.effective(document),
    limits: limitsOf(analysis, document),
    use: roleUseOf(document.role),
    doubt: doubtAbout(analysis, document)?.message,
  };
}
