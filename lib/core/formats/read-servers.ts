import { splitList } from '../document/split-list';
import {
  isEmptyCollection,
  isMap,
  setKey,
  textAt,
  valueAt,
  type Value,
  type ValueMap,
} from '../document/value';
import { quote } from '../document/wording';
import { ossaKind } from '../kinds/ossa/ossa-kind';
import { confine, type Draft, type Server } from './draft';
import { draftManifest } from './draft-manifest';

function fitsOssa(server: Server): boolean {
  const probe: Draft = {
    name: 'a',
    type: 'agent',
    tools: {},
    servers: [server],
    extension: {},
    notes: [],
  };
  return ossaKind.validate(draftManifest(probe, 'mplp', 'a')).length === 0;
}

/** The server in OSSA's terms, and the settings that OSSA has no place for. */
function splitServer(
  name: string,
  settings: ValueMap,
): { server: Server; extras: ValueMap } | undefined {
  const { type, command, args, url, ...extras } = settings;
  const isLocal =
    command !== undefined &&
    url === undefined &&
    /^(stdio|local)$/.test(textAt(type, []) ?? 'stdio');
  const isSse = type === 'sse' && url !== undefined && command === undefined && args === undefined;
  if (!isLocal && !isSse) return undefined;
  const fields = isSse
    ? { transport: 'sse', url }
    : { transport: 'stdio', command, ...(args !== undefined && { args }) };
  const server = { name, ...fields } as Server;
  return fitsOssa(server) ? { server, extras } : undefined;
}

/**
 * Moves the servers that OSSA can describe into the draft. Returns what stays in the extension,
 * by server: settings such as `env`, and whole servers on other transports.
 */
export function readServers(draft: Draft, servers: [name: string, settings: Value][]): ValueMap {
  const kept: ValueMap = {};
  for (const [name, settings] of servers) {
    const split = isMap(settings) ? splitServer(name, settings) : undefined;
    if (split) (draft.servers ??= []).push(split.server);
    else
      draft.notes.push(
        `OSSA cannot describe the MCP server ${quote(name)}, so it is kept under \`extensions\`.`,
      );
    if (!split || !isEmptyCollection(split.extras)) setKey(kept, name, split?.extras ?? settings);
  }
  return kept;
}

/** The keys under which a format limits a server's tools. */
export interface ServerKeys {
  only: string;
  except?: string;
}

function takeServerLimits(draft: Draft, servers: ValueMap, keys: ServerKeys): void {
  for (const [name, settings] of Object.entries(servers)) {
    const toolsAt = (key: string): string[] =>
      splitList(valueAt(settings, [key])).map((tool) => `mcp__${name}__${tool}`);
    const whole = `mcp__${name}__*`;
    const refused = valueAt(settings, ['enabled']) === false ? [whole] : toolsAt(keys.except ?? '');
    draft.tools.denied = [...(draft.tools.denied ?? []), ...refused];
    const limited =
      valueAt(settings, [keys.only]) !== undefined && !toolsAt(keys.only).includes(whole);
    if (limited) confine(draft, whole, toolsAt(keys.only), Object.keys(servers));
  }
}

/** For formats that keep their servers as a map under `key`. */
export function takeServerMap(draft: Draft, key: string, keys: ServerKeys): void {
  const servers = draft.extension[key];
  if (!isMap(servers)) return;
  takeServerLimits(draft, servers, keys);
  const kept = readServers(draft, Object.entries(servers));
  if (isEmptyCollection(kept)) Reflect.deleteProperty(draft.extension, key);
  else draft.extension[key] = kept;
}
