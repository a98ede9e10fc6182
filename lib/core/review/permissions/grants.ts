import { textAt, textsAt } from '../../document/value';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { limitsOf } from '../../language/tool-limits';
import { ALLOWED, DENIED, SERVERS, type InheritedField } from '../../resolve/fields';
import { sourcesOf, type Lineage } from '../../resolve/lineage';
import { mergeField, originIn, type Origin } from '../../resolve/merge';
import type { ToolLimits } from '../../tools/algebra';

export interface Entry {
  entry: string;
  origin: Origin;
}

/** A role's effective tool limits, with where each piece is written. */
export interface Grants {
  limits: ToolLimits;
  allowed: Entry[];
  denied: Entry[];
  /** The allow-lists that count, as written, the farthest ancestor's first. */
  lists: { tools: string[]; origin: Origin }[];
  /** The names of the MCP servers that it declares. */
  servers: string[];
}

function entriesOf(lineage: Lineage, field: InheritedField): Entry[] {
  const parts = mergeField(lineage, field)?.parts ?? [];
  return parts.flatMap(({ value, origin }) =>
    typeof value === 'string' ? { entry: value, origin } : [],
  );
}

export function lineageGrants(lineage: Lineage): Grants {
  const allowed = entriesOf(lineage, ALLOWED);
  const denied = entriesOf(lineage, DENIED);
  const lists = sourcesOf(lineage, ALLOWED).map((role) => ({
    tools: textsAt(role.value, ALLOWED.path),
    origin: originIn(role, ALLOWED.path),
  }));
  const limits = {
    allowed: lists.length > 0 ? allowed.map(({ entry }) => entry) : undefined,
    denied: denied.map(({ entry }) => entry),
  };
  const declared = mergeField(lineage, SERVERS)?.parts ?? [];
  const servers = declared.flatMap(({ value }) => textAt(value, ['name']) ?? []);
  return { limits, allowed, denied, lists, servers };
}

/** An MPLP role has the tools that it binds, and a sprite has any. */
function boundGrants(analysis: Analysis, document: RoleDocument): Grants {
  const tools = limitsOf(analysis, document)?.allowed;
  if (!tools) return { limits: {}, allowed: [], denied: [], lists: [], servers: [] };
  const origin = { id: document.id, name: document.name, path: ['toolBindings'] };
  return {
    limits: { allowed: tools },
    allowed: tools.map((entry) => ({ entry, origin })),
    denied: [],
    lists: [{ tools, origin }],
    servers: [],
  };
}

// An analysis replaces a lineage or document whenever it changes, so these never go stale.
const known = new WeakMap<Lineage | RoleDocument, Grants>();

export function grantsOf(analysis: Analysis, document: RoleDocument): Grants {
  const lineage = analysis.lineage(document);
  const key = lineage ?? document;
  const grants =
    known.get(key) ?? (lineage ? lineageGrants(lineage) : boundGrants(analysis, document));
  known.set(key, grants);
  return grants;
}
