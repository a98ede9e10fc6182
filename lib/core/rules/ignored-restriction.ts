import { CLIENTS } from '../clients/clients';
import { clientById } from '../clients/formats';
import type { Operation } from '../document/edit/operation';
import type { Finding } from '../document/problem';
import {
  entriesAt,
  textsAt,
  valueAt,
  type Path,
  type Value,
  type ValueMap,
} from '../document/value';
import { quote } from '../document/wording';
import type { Client, IgnoredLimit } from '../formats/client';
import type { ClientFormat } from '../formats/format';
import { tryEditing } from '../formats/try-editing';
import { ALLOWED, DENIED } from '../resolve/fields';
import { removal } from '../schema/removal';
import { isCovered, strictest, type ToolLimits } from '../tools/algebra';
import { readToolList } from '../tools/tool-list';
import type { DocumentRule } from './rule';

const ALLOWING = /^(allow(ed)?[-_ ]?tools|tools?([-_ ]?allow(ed|list)?)?)$/i;
const DENYING =
  /^((disallow(ed)?|den(y|ied)|blocked|excluded?|forbidden)[-_ ]?tools|tools?[-_ ]?den(y|ied))$/i;

function meantBy(client: Client, key: string, settings: Value): IgnoredLimit | undefined {
  const special = client.ignoredLimit?.(key, settings);
  // An import may keep a real field in the extension as it was written.
  const isReal =
    client.settings?.limits?.includes(key) ||
    client.formats.some(({ tools }) => tools?.allowedKey === key);
  if (special ?? isReal) return special;
  if (!ALLOWING.test(key) && !DENYING.test(key)) return undefined;

  const { toolNames } = client;
  const tools = readToolList(valueAt(settings, [key])).flatMap((tool) =>
    typeof toolNames === 'object' ? toolNames.translate(tool) : tool,
  );
  return { subject: quote(key), meant: DENYING.test(key) ? { denied: tools } : { allowed: tools } };
}

function enforce(limits: ToolLimits): Operation[] {
  const lists: [Path, string[] | undefined][] = [
    [ALLOWED.path, limits.allowed],
    [DENIED.path, limits.denied?.length ? limits.denied : undefined],
  ];
  return lists.flatMap(([path, value]) => (value ? { type: 'set', path, value } : []));
}

function holdsAlready(own: ToolLimits, meant: ToolLimits): boolean {
  const { allowed: limit, denied = [] } = meant;
  const within =
    !limit || limit.includes('*') || own.allowed?.every((tool) => isCovered(tool, limit));
  const refused = (tool: string): boolean =>
    isCovered(tool, own.denied ?? []) ||
    (own.allowed !== undefined && !isCovered(tool, own.allowed));
  return within === true && denied.every(refused);
}

function ownLimits(role: Value): ToolLimits {
  const listed = valueAt(role, ALLOWED.path) !== undefined;
  return {
    allowed: listed ? textsAt(role, ALLOWED.path) : undefined,
    denied: textsAt(role, DENIED.path),
  };
}

function ignoredAmong(
  client: Client,
  settings: Value,
  own: ToolLimits,
): [key: string, limit: IgnoredLimit][] {
  return entriesAt(settings, []).flatMap(([key]): [string, IgnoredLimit][] => {
    const limit = meantBy(client, key, settings);
    return limit && !holdsAlready(own, limit.meant) ? [[key, limit]] : [];
  });
}

function findingAt(
  path: Path,
  { label }: Client,
  { subject }: IgnoredLimit,
  operations: Operation[] | undefined,
): Finding {
  const message = `${subject} looks like a limit, but in ${label} it restricts nothing, so the agent can use more tools than it says.`;
  const fix = operations && ({ kind: 'edit', title: 'Make it a real limit', operations } as const);
  return {
    rule: 'tools/ignored-restriction',
    severity: 'warning',
    path,
    onKey: true,
    message,
    fix,
  };
}

/** A key such as `allowedTools` looks like a limit, but the client passes over it. */
export const ignoredRestriction: DocumentRule = (role, kind) =>
  CLIENTS.flatMap((client) => {
    const settings = valueAt(role, ['extensions', client.id]);
    if (settings === undefined) return [];

    const own = ownLimits(role);
    return ignoredAmong(client, settings, own).map(([key, limit]) => {
      const path = ['extensions', client.id, key];
      const removals = limit.stays ? [] : [removal(kind.schema, role, path)];
      return findingAt(path, client, limit, [...enforce(strictest(own, limit.meant)), ...removals]);
    });
  });

/** The key gets its real name where that is free. Otherwise each tool that it leaves out is denied. */
function fixInFile(
  format: ClientFormat,
  fields: Value,
  own: ToolLimits,
  [key, limit]: [string, IgnoredLimit],
): Operation[] | undefined {
  if (limit.operations) return limit.operations;

  const { allowed, denied = [] } = limit.meant;
  const realKey = allowed ? format.tools?.allowedKey : format.tools?.deniedKey;
  if (realKey !== undefined && valueAt(fields, [realKey]) === undefined)
    return [{ type: 'rename', path: [key], key: realKey }];
  if (allowed && !own.allowed) return undefined;

  const unlisted = allowed ? (own.allowed ?? []).filter((tool) => !isCovered(tool, allowed)) : [];
  const denials = tryEditing(format, fields, [...unlisted, ...denied], 'deny');
  return denials && (limit.stays ? denials : [...denials, { type: 'remove', path: [key] }]);
}

/** The same in a client's own file, where the fix uses that client's fields. */
export function ignoredInFile(format: ClientFormat, fields: ValueMap, role: Value): Finding[] {
  const [client, own] = [clientById(format.client), ownLimits(role)];
  if (!client) return [];
  return ignoredAmong(client, fields, own).map(([key, limit]) =>
    findingAt([key], client, limit, fixInFile(format, fields, own, [key, limit])),
  );
}

export function looksLikeLimit(key: string): boolean {
  return ALLOWING.test(key) || DENYING.test(key);
}
