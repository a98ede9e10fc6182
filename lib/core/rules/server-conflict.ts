import type { Finding } from '../document/problem';
import { listAt, sameValue, textAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import { SERVERS } from '../resolve/fields';
import { sourcesOf, type Lineage, type Role } from '../resolve/lineage';
import type { LineageRule } from './rule';

/** Where to report two roles' clash, unless it is a parent's own affair and reported there. */
function placeOf(lineage: Lineage, earlier: Role, later: Role, index: number): Path | undefined {
  if (later === lineage.role) return [...SERVERS.path, index, 'name'];
  const routes = lineage.parents.filter((p) => sourcesOf(p.lineage, SERVERS).includes(later));
  if (routes.some((p) => sourcesOf(p.lineage, SERVERS).includes(earlier))) return undefined;
  return [...EXTENDS_PATH, routes[0]?.index ?? 0, 'role'];
}

/** Of two servers with one name the later wins, which can swap the program that runs. */
export const serverConflict: LineageRule = (lineage) => {
  const seen = new Map<string, { role: Role; server: Value }>();
  const findings: Finding[] = [];

  for (const role of sourcesOf(lineage, SERVERS)) {
    listAt(role.value, SERVERS.path).forEach((server, index) => {
      const name = textAt(server, ['name']);
      if (name === undefined) return;
      const earlier = seen.get(name);
      seen.set(name, { role, server });
      if (!earlier || sameValue(earlier.server, server)) return;
      const path = placeOf(lineage, earlier.role, role, index);
      const message = `The server ${quote(name)} of ${quote(role.name)} replaces a different one of that name from ${quote(earlier.role.name)}. Rename one to keep both.`;
      if (path)
        findings.push({ rule: 'extends/server-conflict', severity: 'warning', path, message });
    });
  }
  return findings;
};
