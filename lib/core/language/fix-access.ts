import { intendedValue } from '../document/edit/operation';
import type { Fix } from '../document/problem';
import { readSource } from '../document/source';
import { applyEdits } from '../document/text-edit';
import { isCollection, valueAt, type Value } from '../document/value';
import type { ClientFormat } from '../formats/format';
import type { RoleDocument } from './role-document';

// A client ignores a misspelt allowance, so correcting the spelling gives access. Allowances are
// known by the words that clients use for them, since their settings grow with every release.

const GRANTING_KEY =
  /^(always|auto|dangerously)?[-_]?(allow|approve|accept)|^(trust|enable|disableAllHooks|additionalDir|writable|network_access|permissionRequest)/i;
const GRANTING_VALUE =
  /^(allow|auto|auto_edit|acceptEdits|bypassPermissions|yolo|never|workspace-write|danger-full-access)$/;

function leavesOf(value: Value, keys: string[] = []): { keys: string[]; value: string }[] {
  if (!isCollection(value)) return [{ keys, value: String(value) }];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, Array.isArray(value) ? keys : [...keys, key]),
  );
}

/** `listKey` is that of an agent's list of tools. */
function grantsIn(fields: Value, { isRole }: ClientFormat, listKey?: string): string[] {
  return leavesOf(fields).flatMap(({ keys, value }) => {
    if (listKey !== undefined && keys[0] === listKey) return value.toLowerCase();
    // An agent's `allowed-tools` is a limit, where a skill's spares its user the question.
    const isUnderGrant = !isRole && keys.some((key) => GRANTING_KEY.test(key));
    const grants = GRANTING_VALUE.test(value) || (isUnderGrant && value !== 'false');
    // An agent's rules are judged as a whole by what they let it do, wherever a fix moves them.
    const place = isRole ? keys.slice(-1) : keys;
    return grants ? `${place.join('.')}=${value}` : [];
  });
}

function addsGrant({ native, parsed }: RoleDocument, fix: Fix, rule: string): boolean {
  if (!native || fix.kind === 'create-role') return false;
  const { format, context } = native;
  const { path, text, fields, failure } = context.source;
  const adds = (before: Value, after: Value, listKey?: string): boolean => {
    const held = new Set(grantsIn(before, format, listKey));
    return grantsIn(after, format, listKey).some((grant) => !held.has(grant));
  };
  // Nothing in a file holds while its client passes it over.
  const isIgnored =
    !format.isRole && (failure !== undefined || /^client\/(not-loaded|ignored-header)$/.test(rule));
  if (fix.kind === 'text')
    return adds(isIgnored ? {} : fields, readSource(path, applyEdits(text, fix.edits)).fields);

  const own = parsed.value ?? {};
  const key = format.tools?.allowedKey;
  // A first list of tools only takes away.
  const listKey = key !== undefined && valueAt(own, [key]) !== undefined ? key : undefined;
  const after = fix.operations.reduce(intendedValue, own);
  return adds(isIgnored ? {} : own, after, fix.denies ? undefined : listKey);
}

/** The fix of a problem in a client's file, marked if it lets agents do more, or do it unasked. */
export function withAccessMarked(document: RoleDocument, fix: Fix, rule: string): Fix {
  return addsGrant(document, fix, rule) ? { ...fix, givesAccess: true } : fix;
}
