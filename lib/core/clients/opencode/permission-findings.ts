import type { Finding } from '../../document/problem';
import { entriesAt, isMap, type Path, type Value, type ValueMap } from '../../document/value';
import { nearest, quote } from '../../document/wording';
import { invalidValue } from '../../formats/format';
import type { Need } from '../../formats/items/need';
import { setFix } from '../../schema/type-finding';
import { reordering } from './ignored-limits';

const ACTIONS = ['allow', 'ask', 'deny'];

/** A permission is an action, or a map from patterns to actions, which the schema cannot say. */
function actionFindings(value: Value, path: Path): Finding[] {
  if (isMap(value))
    return Object.entries(value).flatMap(([key, inner]) => actionFindings(inner, [...path, key]));
  if (typeof value !== 'string' || ACTIONS.includes(value)) return [];
  const meant = nearest(value.trim().toLowerCase(), ACTIONS);
  const message = `${quote(value)} is no action of OpenCode’s. Use \`allow\`, \`ask\` or \`deny\`.`;
  const fix = meant === undefined ? undefined : setFix(`Change to ${meant}`, path, meant);
  return [invalidValue(path, message, fix)];
}

function denies(setting: Value): boolean {
  return setting === 'deny' || entriesAt(setting, []).some(([, action]) => action === 'deny');
}

/** Whether a pattern that ends in a wildcard matches all that another does. */
function includes(wide: string, narrow: string): boolean {
  return wide.endsWith('*') && narrow.startsWith(wide.replace(/\*+$/, ''));
}

function allows(setting: Value): boolean {
  return setting === 'allow' || entriesAt(setting, []).some(([, inner]) => allows(inner));
}

/** Such an allowance would hold too once the wildcard stands first. */
function hasCancelledAllowance(rules: Value): boolean {
  const entries = entriesAt(rules, []);
  const wildcard = entries.findIndex(([key, action]) => key === '*' && action !== 'allow');
  return entries.some(
    ([, setting], index) => (index < wildcard && allows(setting)) || hasCancelledAllowance(setting),
  );
}

/** The last match wins, so a denial before a wider rule denies nothing. */
function cancelledDenials(rules: Value, path: Path): Finding[] {
  const entries = entriesAt(rules, []);
  return entries.flatMap(([key, setting], index): Finding[] => {
    const later = entries
      .slice(index + 1)
      .findLast(([other, action]) => includes(other, key) && !isMap(action));
    const [wide = '', action] = later ?? [];
    if (!denies(setting) || (action !== 'allow' && action !== 'ask'))
      return cancelledDenials(setting, [...path, key]);
    const operations = wide === '*' ? reordering(rules, path) : undefined;
    return [
      {
        rule: 'client/cancelled-denial',
        severity: action === 'allow' ? 'error' : 'warning',
        path: [...path, key],
        onKey: true,
        message: `The denial of ${quote(key)} has no effect: OpenCode goes by the last match, and ${quote(`"${wide}": ${action}`)} comes after it. Put that rule first.`,
        fix: operations && {
          kind: 'edit',
          title: 'Put the wildcard first',
          operations,
          givesAccess: hasCancelledAllowance(rules),
        },
      },
    ];
  });
}

export function permissionFindings({ permission = null }: ValueMap): Finding[] {
  return [
    ...actionFindings(permission, ['permission']),
    ...cancelledDenials(permission, ['permission']),
  ];
}

/** The skills and the servers that the keys of its rules name. */
export function namedInPermissions(fields: ValueMap): Need[] {
  const rule = { type: 'uses', onKey: true, isOptional: true } as const;
  const skills = entriesAt(fields, ['permission', 'skill']).map(([target, action]): Need => {
    const path = ['permission', 'skill', target];
    return { ...rule, wants: 'skill', target, path, isRule: action === 'deny' };
  });
  const servers = ['permission', 'tools'].flatMap((map) =>
    entriesAt(fields, [map]).flatMap(([key]): Need[] => {
      const target = /^[^_*]+(?=[_*])/.exec(key)?.[0];
      return target ? [{ ...rule, wants: 'server', target, path: [map, key], isRule: true }] : [];
    }),
  );
  return [...skills, ...servers];
}
