import { clientById, SERVER_KEYS } from '../../clients/formats';
import {
  isMap,
  listAt,
  startsWithPath,
  textAt,
  valueAt,
  type Path,
  type Value,
} from '../../document/value';
import { SERVERS } from '../../resolve/fields';
import { looksLikeLimit } from '../../rules/ignored-restriction';
import { loosens } from './client-settings';

const HARMLESS_SERVER_KEY = /^(description|timeout|(startup|tool)_timeout_(sec|ms))$/;
/** Taking a tool off these narrows. */
const SERVER_ALLOW_LISTS = [
  'tools',
  'enabled_tools',
  'include_tools',
  'includeTools',
  'alwaysAllow',
];
const SERVER_DENY_LISTS = ['disabled_tools', 'exclude_tools', 'excludeTools', 'disabledTools'];

/** Events whose hooks come too late, or too early, to stop a call. */
const WATCHING_EVENT =
  /^(on_(de)?activate|post|after|session|subagent(Start|Stop)|stop|notification|preCompact)/i;

export function hookWidens(event: Path[number] | undefined, after: Value | undefined): boolean {
  return after !== undefined || !WATCHING_EVENT.test(String(event));
}

function hasServer(manifest: Value | undefined, servers: Path, name: string): boolean {
  return (
    valueAt(manifest, [...servers, name]) !== undefined ||
    listAt(manifest, SERVERS.path).some((server) => textAt(server, ['name']) === name)
  );
}

/** For a server that stays. It may have lost what held it back, such as `--read-only`. */
export function serverSettingWidens(setting: string, before?: Value, after?: Value): boolean {
  if (HARMLESS_SERVER_KEY.test(setting)) return false;
  if (SERVER_DENY_LISTS.includes(setting) && before === undefined) return false;
  if (setting === 'enabled' || setting === 'disabled') return after !== (setting === 'disabled');
  if (setting === 'trust') return after === true;
  return after !== undefined || !SERVER_ALLOW_LISTS.includes(setting);
}

function serverWidens(path: Path, before?: Value, after?: Value, later?: Value): boolean {
  if (!serverSettingWidens(String(path[4]), before, after)) return false;
  if (after !== undefined) return true;
  const name = path[3] ?? (isMap(before) ? Object.keys(before)[0] : undefined);
  return name !== undefined && hasServer(later, path.slice(0, 3), String(name));
}

/**
 * Whether a change outside the tool lists lets the agent, or its client, do more. `later` is the
 * whole role after the change.
 */
export function widensAt(path: Path, before?: Value, after?: Value, later?: Value): boolean {
  if (startsWithPath(path, ['spec', 'hooks'])) return hookWidens(path[2], after);
  if (startsWithPath(path, SERVERS.path)) return after !== undefined;
  const [top, extension, key] = path;
  if (top !== 'extensions') return false;
  if (key === 'hooks') return hookWidens(path[3], after);
  if (SERVER_KEYS.includes(String(key))) return serverWidens(path, before, after, later);
  // A new client counts as soon as it has agents, so that no widening goes unseen.
  const client = clientById(String(extension));
  if (!client?.formats.some(({ item }) => item === 'agent')) return false;
  // Taking away a key that only looked like a limit takes no limit away.
  if (
    after === undefined &&
    looksLikeLimit(String(key)) &&
    !client.settings?.limits?.includes(String(key))
  )
    return false;
  return loosens(client, path.slice(2), before, after);
}
