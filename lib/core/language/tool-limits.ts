import { boundTools } from '../formats/mplp/to-ossa';
import { ALLOWED, DENIED } from '../resolve/fields';
import { mergeTools } from '../resolve/merge';
import type { ToolLimits } from '../tools/algebra';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';

/** A role's effective limits. An MPLP role has the tools that it binds, as it does when exported. */
export function limitsOf(analysis: Analysis, document: RoleDocument): ToolLimits | undefined {
  const lineage = analysis.lineage(document);
  if (lineage)
    return { allowed: mergeTools(lineage, ALLOWED), denied: mergeTools(lineage, DENIED) };
  const { value } = document.parsed;
  return document.kind?.id === 'mplp' && value !== undefined
    ? { allowed: boundTools(value) }
    : undefined;
}
