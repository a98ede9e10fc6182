import type { Source } from '../../document/source';
import {
  entriesAt,
  isMap,
  textAt,
  type Path,
  type Value,
  type ValueMap,
} from '../../document/value';
import { quote } from '../../document/wording';
import { UnreadableError, type ClientFormat } from '../format';
import { itemDefaults, itemDraft, type Checked, type Owner } from './item-defaults';
import { scriptNeeds } from './scripts';

interface ServerPlace {
  claim: ClientFormat['claim'];
  /** The file of a new one. */
  file: string;
  /** The key that its servers stand under. */
  key: string;
  /** The file is for servers alone, so they may also stand at its top. */
  isOwnFile?: boolean;
  /** What a new one holds. */
  usual?: ValueMap;
}

const ADDRESS_KEYS = ['url', 'httpUrl', 'serverUrl'];

function isServer(value: Value): boolean {
  return isMap(value) && ['command', ...ADDRESS_KEYS].some((key) => key in value);
}

function serverPaths({ fields }: Source, { key, isOwnFile }: ServerPlace): Path[] {
  if (key in fields || !isOwnFile)
    return entriesAt(fields, [key]).flatMap(([name, server]) =>
      isMap(server) ? [[key, name]] : [],
    );

  const entries = Object.entries(fields);
  const [misnamed] =
    entries.find(([, map]) => entriesAt(map, []).some(([, inner]) => isServer(inner))) ?? [];
  const atTop = entries.flatMap(([name, server]) => (isServer(server) ? [[name]] : []));
  if (atTop.length > 0 || misnamed === undefined) return atTop;
  throw new UnreadableError(
    `Its servers stand under ${quote(misnamed)}, and are read only from ${quote(key)}. Change that key.`,
  );
}

function commandLineOf({ command, args }: ValueMap): string[] {
  return [command ?? [], args ?? []].flat().filter((word) => typeof word === 'string');
}

function addressOf(fields: ValueMap): string | undefined {
  return ADDRESS_KEYS.map((key) => textAt(fields, [key])).find(Boolean);
}

export function serverFormat(owner: Owner, checked: Checked, place: ServerPlace): ClientFormat {
  const { claim, file, key, usual = { command: 'npx', args: ['-y', 'the-package'] } } = place;
  return {
    ...itemDefaults(owner, 'server'),
    ...checked,
    claim,
    entries: ({ source }) => serverPaths(source, place),
    read: (fields, { base }) =>
      itemDraft(String(base.at(-1)), fields, {
        isDisabled: fields.enabled === false || fields.disabled === true,
      }),
    needs: (fields, context) =>
      scriptNeeds(
        commandLineOf(fields).join(' '),
        ['args' in fields ? 'args' : 'command'],
        context,
      ).map((need) => ('cwd' in fields ? { ...need, isOptional: true } : need)),
    check(fields) {
      // An entry may only switch off a server of the personal settings.
      if (commandLineOf(fields).length > 0 || addressOf(fields) || 'enabled' in fields) return [];
      const message = 'This server cannot start: it has neither a `command` nor a `url`.';
      return [{ rule: 'mcp/incomplete-server', severity: 'warning', path: [], message }];
    },
    starter: (name) => ({ path: file, base: [key, name], fields: usual }),
  };
}
