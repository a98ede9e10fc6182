import type { Problem } from '../../document/problem';
import type { Value } from '../../document/value';
import { KINDS, mplpFieldsOf } from '../../kinds/kinds';
import type { Analysis } from '../../language/analysis';
import { disciplinesOf } from '../../language/disciplines';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf } from '../../language/role-use';
import { limitsOf } from '../../language/tool-limits';
import type { ToolLimits } from '../../tools/algebra';
import { capabilitiesOf, type Capability } from './capabilities';
import { provisionOf, type Provision } from './provision';

/** What a role asks of an agent, with everything that it inherits. */
export interface Needs extends Provision {
  document: RoleDocument;
  manifest?: Value;
  /** Its MPLP fields, whichever kind of role it is. */
  mplp?: Value;
  capabilities: Capability[];
  disciplines: string[];
  /** Undefined if errors could hide a denial. No tool is listed then, and no agent ranked. */
  limits?: ToolLimits;
  errors: Problem[];
}

/** What a document is if no agent can take it. */
export function unassignableAs({ kind, role }: RoleDocument): string | undefined {
  if (kind && KINDS[kind.model].noun !== 'role') return `a ${kind.noun}`;
  const use = roleUseOf(role);
  if (use === 'agent') return undefined;
  return use === 'abstract' ? use : 'a rule';
}

export function needsOf(analysis: Analysis, document: RoleDocument): Needs {
  const manifest = analysis.effective(document)?.manifest;
  const mplp = mplpFieldsOf(document.kind, manifest);
  const errors = analysis.blockers(document);
  const limitsAreKnown = errors.every(({ rule }) => rule.startsWith('dependency/'));
  const limits = limitsAreKnown ? limitsOf(analysis, document) : undefined;
  const provision = limits ? provisionOf(manifest, mplp, limits) : { tools: [], refused: [] };
  const capabilities = capabilitiesOf(mplp);
  const disciplines = disciplinesOf(analysis, document);
  return { document, manifest, mplp, capabilities, disciplines, limits, errors, ...provision };
}
