import {
  entriesAt,
  isMap,
  textAt,
  valueAt,
  withValue,
  type Value,
  type ValueMap,
} from '../../document/value';
import { quote } from '../../document/wording';
import { overlaps, permits } from '../../tools/algebra';
import { parseMcpTool } from '../../tools/tool-name';
import type { Server } from '../draft';
import type { ServerKeys } from '../read-servers';
import { wantedMcpTools } from './choose-tools';
import type { ExportRole } from './export-role';
import { FIELD } from './fields';
import { DOLLAR_VARIABLES, type ServerSpelling } from './item-spelling';
import type { Output } from './output';

export function serversOf({ spec }: ExportRole): Server[] {
  return spec.protocols?.mcp?.servers ?? [];
}

/** `command` and `args`, or `url`, as most tools spell them. */
export function connectionOf(
  { transport, command, args, url }: Server,
  localType?: string,
): ValueMap {
  if (transport === 'sse') return { type: 'sse', url: url ?? '' };
  return { ...(localType && { type: localType }), command: command ?? '', ...(args && { args }) };
}

/** The keys that say how to get to a server. The caller spells those. */
const CONNECTION_KEYS = ['type', 'command', 'args', 'url', 'httpUrl', 'tools'];

/** A server's `env` and `headers` as a client writes them. No variable's value is ever put in. */
function variablesOf(server: Server, spelling: ServerSpelling, out: Output): ValueMap {
  const { variable, hasDefaults, special } = spelling;
  const lose = (reason: string): void =>
    out.report(FIELD.servers, 'dropped', `${quote(server.name)}: ${reason}`);
  const respelt = (found: string, name: string, usual?: string): string => {
    if (usual !== undefined && !hasDefaults) lose(`${quote(name)} has no default there.`);
    return variable?.(name) ?? found;
  };
  const textsIn = (key: string): Record<string, string> =>
    Object.fromEntries(
      entriesAt(server as unknown as Value, [key]).flatMap(([name, value]) => {
        const text = textAt(value, []) ?? JSON.stringify(value);
        if (!special?.test(text)) return [[name, text.replace(DOLLAR_VARIABLES, respelt)]];
        lose(`${quote(name)} would mean something else there.`);
        return [];
      }),
    );

  const { transport, command = '', args = [], url = '' } = server;
  const [env, headers] = [textsIn('env'), textsIn('headers')];
  const [used, unused] = transport === 'sse' ? [headers, env] : [env, headers];
  if (Object.keys(unused).length > 0)
    lose(transport === 'sse' ? 'an address takes no variables.' : 'a program takes no headers.');
  if (Object.keys(used).length === 0) return {};
  const fields = spelling.fields({ transport, command, args, url, env, headers });
  if (typeof fields === 'string') lose(fields);
  // A client that fills in no variables starts the program through a shell.
  const isWrapped =
    isMap(fields) && typeof fields.command === 'string' && fields.command !== command;
  const isOwn = (key: string): boolean =>
    !CONNECTION_KEYS.includes(key) || (isWrapped && ['command', 'args'].includes(key));
  return Object.fromEntries(entriesAt(fields, []).filter(([key]) => isOwn(key)));
}

/**
 * The role's servers in a tool's spelling, joined with what an import kept of them: settings such
 * as `env`, and servers that OSSA cannot describe. `spell` returns nothing for one it cannot use.
 */
export function serverMap(
  role: ExportRole,
  out: Output,
  spelling: ServerSpelling,
  kept: Value | undefined,
  spell: (server: Server) => ValueMap | undefined,
): ValueMap {
  out.report(FIELD.servers, 'kept');
  const own = serversOf(role).flatMap((server, index): [string, Value][] => {
    const needed = server.transport === 'sse' ? 'url' : 'command';
    if (!server[needed]) {
      out.report(FIELD.servers, 'dropped', `${quote(server.name)} has no \`${needed}\`.`);
      out.check(
        'warning',
        'target/server',
        [...FIELD.servers, index],
        `${quote(server.name)} has no \`${needed}\`, so it is left out.`,
      );
      return [];
    }
    const [settings, extras] = [spell(server), valueAt(kept, [server.name])];
    return settings
      ? [
          [
            server.name,
            { ...settings, ...variablesOf(server, spelling, out), ...(isMap(extras) && extras) },
          ],
        ]
      : [];
  });
  // Leftover settings of a server that has since been removed describe no server.
  const isWhole = (settings: Value): boolean =>
    isMap(settings) && ['command', 'url', 'http_url', 'tcp'].some((key) => key in settings);
  const foreign = entriesAt(kept, []).filter(
    ([name, settings]) => isWhole(settings) && !own.some(([other]) => other === name),
  );
  return Object.fromEntries([...own, ...foreign]);
}

/** For a tool that has one list of servers for the whole project. */
export function addProjectServers(out: Output, path: string, key: string, servers: ValueMap): void {
  for (const [name, value] of Object.entries(servers)) {
    out.add({ kind: 'key', path, at: [key, name], value });
    out.report(
      FIELD.servers,
      'approximated',
      `In \`${path}\`, where the project’s other agents see it too.`,
    );
  }
}

export function orNothing(map: ValueMap): ValueMap | undefined {
  return Object.keys(map).length > 0 ? map : undefined;
}

/**
 * For a tool that offers all of a server's tools unless the server's own entry filters them. A
 * server none of whose tools the role may use is left out.
 */
export function withToolFilter(
  role: ExportRole,
  out: Output,
  servers: ValueMap,
  keys: Required<ServerKeys>,
): ValueMap {
  const toolsOf = (list: readonly string[], server: string): string[] =>
    list
      .flatMap((name) => parseMcpTool(name) ?? [])
      .flatMap((mcp) => (mcp.server === server ? mcp.tool : []));

  const entries = Object.entries(servers).flatMap(([name, settings]): [string, Value][] => {
    if (!isMap(settings)) return [];
    const unfiltered = withValue(
      withValue(settings, [keys.only], undefined),
      [keys.except],
      undefined,
    ) as ValueMap;
    const refused = toolsOf(role.limits.denied ?? [], name);
    const exact = !role.limits.denied?.some(
      (tool) => tool.includes('*') && overlaps(tool, `mcp__${name}__*`),
    );
    if (permits(role.limits, `mcp__${name}__*`) && exact) {
      return [[name, { ...unfiltered, ...(refused.length > 0 && { [keys.except]: refused }) }]];
    }
    const only = toolsOf(
      wantedMcpTools(role).map(({ canonical }) => canonical),
      name,
    );
    if (only.length > 0) return [[name, { ...unfiltered, [keys.only]: only }]];
    if (settings.enabled === false) return [[name, settings]];
    out.report(
      FIELD.servers,
      'dropped',
      `${quote(name)} is left out: it cannot be given without tools that the role does not allow.`,
    );
    return [];
  });
  return Object.fromEntries(entries);
}
