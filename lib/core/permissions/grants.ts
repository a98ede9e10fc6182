import { textAt, textsAt } from '../document/value';
import { ALLOWED, DENIED, SERVERS, type InheritedField } from '../resolve/fields';
import { sourcesOf, type Lineage } from '../resolve/lineage';
import { mergeField, originIn, type Origin } from '../resolve/merge';
import type { ToolLimits } from '../tools/algebra';

export interface Entry {
  entry: string;
  origin?: Origin;
}

/** A role's effective tool limits, with where each piece is written. */
export interface Grants {
  limits: ToolLimits;
  allowed: Entry[];
  denied: Entry[];
  /** The allow-lists that count, as written, the farthest ancestor's first. */
  lists: { tools: string[]; origin?: Origin }[];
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

/** For limits that are all written in one place, or in none. */
export function plainGrants(limits: ToolLimits, origin?: Origin): Grants {
  const entries = (list: readonly string[] = []): Entry[] =>
    list.map((entry) => ({ entry, origin }));
  const lists = limits.allowed ? [{ tools: limits.allowed, origin }] : [];
  return {
    limits,
    allowed: entries(limits.allowed),
    denied: entries(limits.denied),
    lists,
    servers: [],
  };
}
