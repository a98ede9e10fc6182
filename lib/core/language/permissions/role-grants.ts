import { lineageGrants, plainGrants, type Grants } from '../../permissions/grants';
import type { Lineage } from '../../resolve/lineage';
import type { Analysis } from '../analysis';
import type { RoleDocument } from '../role-document';
import { limitsOf } from '../tool-limits';

// An analysis replaces a lineage or document whenever it changes, so these never go stale.
const known = new WeakMap<Lineage | RoleDocument, Grants>();

/** An MPLP role has the tools that it binds, and a sprite has any. */
export function grantsOf(analysis: Analysis, document: RoleDocument): Grants {
  const { id, name } = document;
  const lineage = analysis.lineage(document);
  const key = lineage ?? document;
  const grants =
    known.get(key) ??
    (lineage
      ? lineageGrants(lineage)
      : plainGrants(limitsOf(analysis, document) ?? {}, { id, name, path: ['toolBindings'] }));
  known.set(key, grants);
  return grants;
}
