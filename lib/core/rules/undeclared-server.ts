import { SERVER_KEYS } from '../clients/formats';
import type { Finding } from '../document/problem';
import { entriesAt, listAt, textAt, valueAt, type Value } from '../document/value';
import { nearest, quote } from '../document/wording';
import { ALLOWED, SERVERS } from '../resolve/fields';
import { setFix } from '../schema/type-finding';
import { parseMcpTool } from '../tools/tool-name';
import type { LineageRule } from './rule';

/** Also those that an import had to leave in an extension. */
export function serverNames(role: Value): string[] {
  const kept = entriesAt(role, ['extensions']).flatMap(([, extension]) =>
    SERVER_KEYS.flatMap((key) => [valueAt(extension, [key]) ?? []].flat()),
  );
  return [
    ...listAt(role, SERVERS.path).flatMap((server) => textAt(server, ['name']) ?? []),
    ...kept.flatMap((entry) =>
      typeof entry === 'string' ? entry : entriesAt(entry, []).map(([name]) => name),
    ),
  ];
}

/** Projects often declare their servers themselves, so this is only a warning for a near miss. */
export const undeclaredServer: LineageRule = ({ role, order }) => {
  const seen = new Set<string>();
  return listAt(role.value, ALLOWED.path).flatMap((tool, index): Finding[] => {
    const server = typeof tool === 'string' ? parseMcpTool(tool)?.server : undefined;
    if (
      typeof tool !== 'string' ||
      server === undefined ||
      server.includes('*') ||
      seen.has(server)
    )
      return [];
    seen.add(server);
    const declared = order.flatMap(({ value }) => serverNames(value));
    if (declared.includes(server)) return [];

    const path = [...ALLOWED.path, index];
    const meant = nearest(server, declared);
    const advice =
      meant === undefined
        ? 'It works only in a project that has that server.'
        : `Did you mean ${quote(meant)}?`;
    const fix =
      meant === undefined
        ? undefined
        : setFix(
            `Change to ${meant}`,
            path,
            tool.replace(`__${server}`, () => `__${meant}`),
          );
    const message = `The role declares no server ${quote(server)}. ${advice}`;
    return [
      { rule: 'mcp/undeclared-server', severity: fix ? 'warning' : 'info', path, message, fix },
    ];
  });
};
