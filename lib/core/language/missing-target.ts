import type { Finding, Fix } from '../document/problem';
import { nearest, quote } from '../document/wording';
import { isRoleName } from '../formats/role-name';
import type { Reference } from '../kinds/kind';
import { setFix } from '../schema/type-finding';

function fixFor({ target, path }: Reference, meant: string | undefined): Fix | undefined {
  if (meant !== undefined) return setFix(`Change to ${meant}`, path, meant);
  return isRoleName(target) && target.length <= 100
    ? { kind: 'create-role', title: `Create ${target}`, name: target }
    : undefined;
}

/** `names` are those that the reference could have meant. */
export function missingTarget(reference: Reference, names: Iterable<string>): Finding {
  const { type, target, path } = reference;
  const near = target.length < 4 ? undefined : nearest(target, names);
  // `api-v2` is no misspelling of `api-v1`.
  const meant = near?.replace(/\d/g, '') === target.replace(/\d/g, '') ? undefined : near;
  const advice =
    meant === undefined ? 'Add that role, or correct the name.' : `Did you mean ${quote(meant)}?`;
  const fix = fixFor(reference, meant);
  if (type === 'extends') {
    const message = `There is no role ${quote(target)} to inherit from, so its rules and tool limits are unknown. ${advice}`;
    return { rule: 'extends/missing-parent', severity: 'error', path, message, fix };
  }
  const message = `There is no role ${quote(target)} for \`${type}\` to point at. ${advice}`;
  return {
    rule: 'dependency/missing-target',
    severity: type === 'requires' ? 'error' : 'warning',
    path,
    message,
    fix,
  };
}
