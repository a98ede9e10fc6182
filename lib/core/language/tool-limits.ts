import type { Problem } from '../document/problem';
import { textsAt, valueAt } from '../document/value';
import { asOssa } from '../formats/as-ossa';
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
  const { kind, role } = document;
  if (!kind?.isRole || role === undefined) return undefined;
  const converted = asOssa(role, kind);
  // IRIS has no way to limit tools.
  return valueAt(converted, ALLOWED.path) === undefined
    ? {}
    : { allowed: textsAt(converted, ALLOWED.path) };
}

/** Faults in these fields, and in a document as a whole, can change what a role may do. */
const BEARS_ON_TOOLS = /^\$(\.spec(\.(tools|extends)\b.*)?|\.toolBindings\b.*)?$/;

/** The error, in a role or an ancestor, that keeps its limits from being known. */
export function doubtAbout(analysis: Analysis, document: RoleDocument): Problem | undefined {
  return analysis
    .blockers(document)
    .find(({ field, rule }) => BEARS_ON_TOOLS.test(field) || /^(syntax|limit|name)\//.test(rule));
}
