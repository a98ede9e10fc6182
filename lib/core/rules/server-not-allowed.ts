import type { Finding } from '../document/problem';
import { listAt, textAt, textsAt, valueAt } from '../document/value';
import { quote } from '../document/wording';
import { ALLOWED, DENIED, SERVERS } from '../resolve/fields';
import { overlaps } from '../tools/algebra';
import type { DocumentRule } from './rule';

/** A server that a role starts is of no use while its list of tools leaves the server out. */
export const serverNotAllowed: DocumentRule = (role) => {
  if (valueAt(role, ALLOWED.path) === undefined) return [];
  const [allowed, denied] = [textsAt(role, ALLOWED.path), textsAt(role, DENIED.path)];

  return listAt(role, SERVERS.path).flatMap((server, index): Finding[] => {
    const name = textAt(server, ['name']);
    const tools = `mcp__${name ?? ''}__*`;
    const isMentioned = [...allowed, ...denied].some((tool) => overlaps(tool, tools));
    if (name === undefined || isMentioned) return [];
    const operations = [
      { type: 'set', path: [...ALLOWED.path, allowed.length], value: tools } as const,
    ];
    return [
      {
        rule: 'mcp/server-not-allowed',
        severity: 'warning',
        path: [...SERVERS.path, index, 'name'],
        message: `The agent cannot use the server ${quote(name)}: its list of tools has none of that server’s.`,
        fix: { kind: 'edit', title: 'Allow its tools', operations, allows: tools },
      },
    ];
  });
};
