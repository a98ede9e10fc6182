import { stemOf } from '../document/file-path';
import type { Finding, Fix } from '../document/problem';
import { nearest, quote } from '../document/wording';
import { isRoleName } from '../formats/role-name';
import type { Reference } from '../kinds/kind';
import { setFix } from '../schema/type-finding';

function creation({ type, target: name }: Reference): Fix | undefined {
  if (!isRoleName(name) || name.length > 100) return undefined;
  const isParent = type === 'extends';
  const title = `Create ${name}${isParent ? ', with no tools' : ''}`;
  return { kind: 'create-role', title, name, isParent };
}

/** A role that was renamed mostly keeps its file, or a part of its name. */
function renamedFrom(target: string, roles: ReadonlyMap<string, string>): string | undefined {
  const inFile = [...roles].filter(([, file]) => stemOf(file) === target);
  const longer = [...roles].filter(([name]) => `-${name}-`.includes(`-${target}-`));
  return [inFile, longer].find(({ length }) => length === 1)?.[0]?.[0];
}

/** `roles` are those that the reference could have meant: each name, with its file. */
export function missingTarget(reference: Reference, roles: ReadonlyMap<string, string>): Finding {
  const { type, target, path } = reference;
  const near = target.length < 4 ? undefined : nearest(target, roles.keys());
  // `api-v2` is no misspelling of `api-v1`.
  const spelt = near?.replace(/\d/g, '') === target.replace(/\d/g, '') ? undefined : near;
  const meant = spelt ?? renamedFrom(target, roles);
  const advice =
    meant === undefined ? 'Add that role, or correct the name.' : `Did you mean ${quote(meant)}?`;
  const change = meant === undefined ? undefined : setFix(`Change to ${meant}`, path, meant);
  // More than a spelling is guessed, so a person chooses.
  const fixes =
    spelt === undefined && change
      ? { choices: [change, creation(reference) ?? []].flat() }
      : { fix: change ?? creation(reference) };
  if (type === 'extends') {
    const message = `There is no role ${quote(target)} to inherit from, so its rules and tool limits are unknown. ${advice}`;
    return { rule: 'extends/missing-parent', severity: 'error', path, message, ...fixes };
  }
  const message = `There is no role ${quote(target)} for \`${type}\` to point at. ${advice}`;
  return {
    rule: 'dependency/missing-target',
    severity: type === 'requires' ? 'error' : 'warning',
    path,
    message,
    ...fixes,
  };
}
