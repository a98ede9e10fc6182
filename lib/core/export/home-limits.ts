// A manifest may hold a copy of the client's own tool fields, which goes stale once its lists are edited.

import { clientById } from '../clients/formats';
import { intendedValue, type Operation } from '../document/edit/operation';
import {
  isMap,
  sameValue,
  valueAt,
  withValue,
  type Path,
  type Value,
  type ValueMap,
} from '../document/value';
import { settingsFor, toExportRole, type ExportRole } from '../formats/exporting/export-role';
import { ALLOWED, DENIED } from '../resolve/fields';
import type { Home } from './destination';
import { limitsOfFields, operationsReaching, sameAccess } from './target-limits';

export interface HomeLimits {
  /** The edits that give the file the role's limits. Undefined if its own spelling has none. */
  operations?: Operation[];
  /** The role as the file has its limits now, so that writing it differs only in the rest. */
  rest: ExportRole;
}

/** The differences of two maps rule by rule, so that the others keep their place and spelling. */
function leafOperations(
  before: Value | undefined,
  after: Value | undefined,
  path: Path = [],
): Operation[] {
  if (after === undefined) return [{ type: 'remove', path }];
  if (!isMap(before) || !isMap(after))
    return sameValue(before, after) ? [] : [{ type: 'set', path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    leafOperations(valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
  );
}

export function homeLimits(
  role: ExportRole,
  current: ExportRole,
  { document, native }: Home,
): HomeLimits {
  const { client, extension } = native.format;
  const fields = document.parsed.value ?? null;
  const [wanted, present] = [settingsFor(role, extension), settingsFor(current, extension)];
  const keys = (clientById(client)?.settings?.limits ?? []).filter(
    (key) => wanted[key] !== undefined,
  );

  // A map of rules says more than the lists can, so what differs in its copy is taken over first.
  const maps = keys.filter((key) => isMap(wanted[key]) && isMap(present[key]));
  const only = (settings: ValueMap): Value =>
    Object.fromEntries(maps.map((key) => [key, settings[key] ?? null]));
  const start = leafOperations(only(present), only(wanted)).reduce(intendedValue, fields);
  const stances = operationsReaching(native, start, role.limits);
  if (!stances) return { rest: role };
  const operations =
    start === fields ? stances : leafOperations(fields, stances.reduce(intendedValue, start));

  const copied = keys.reduce((result, key) => withValue(result, [key], wanted[key]), fields);
  const isStale = !sameAccess(limitsOfFields(native, copied), role.limits);
  const settled = (isStale ? keys : maps).map((key) => ['extensions', extension, key]);
  const manifest = [ALLOWED.path, DENIED.path, ...settled].reduce(
    (result, path) => withValue(result, path, valueAt(current.manifest, path)),
    role.manifest,
  );
  return {
    operations,
    rest: toExportRole(manifest, role.inherits, role.find, role.disciplines, role.models),
  };
}
