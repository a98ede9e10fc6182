import type { Operation } from '../../document/edit/operation';
import { isMap, valueAt, type Path, type Value, type ValueMap } from '../../document/value';
import type { IgnoredLimit } from '../../formats/client';
import { opencodeLimits } from './permissions';

/** People put the rule for "all else" last, where it would overrule the others. */
function withWildcardFirst(rules: Value): Value {
  if (!isMap(rules)) return rules;
  const entries = Object.entries(rules).map(
    ([key, inner]) => [key, withWildcardFirst(inner)] as const,
  );
  return Object.fromEntries(entries.sort(([a], [b]) => Number(b === '*') - Number(a === '*')));
}

/** The edits that put a map's rules into the order of `withWildcardFirst`, and touch no others. */
export function reordering(rules: Value, path: Path): Operation[] {
  if (!isMap(rules)) return [];
  const entries = Object.entries(rules);
  const wildcard = entries.findIndex(([key]) => key === '*');
  return entries.flatMap(([key, inner], index): Operation[] => {
    const place = [...path, key];
    if (index >= wildcard) return reordering(inner, place);
    return [
      { type: 'remove', path: place },
      { type: 'set', path: place, value: withWildcardFirst(inner) },
    ];
  });
}

function pluralPermissions(rules: ValueMap, settings: Value): IgnoredLimit {
  const isFree = valueAt(settings, ['permission']) === undefined;
  const rename: Operation = { type: 'rename', path: ['permissions'], key: 'permission' };
  return {
    subject: '`permissions`',
    meant: opencodeLimits({ permission: withWildcardFirst(rules) }),
    operations: isFree ? [...reordering(rules, ['permissions']), rename] : undefined,
  };
}

export function ignoredLimit(key: string, settings: Value): IgnoredLimit | undefined {
  const value = valueAt(settings, [key]);
  if (!isMap(value)) return undefined;
  if (key === 'permissions') return pluralPermissions(value, settings);
  if (key === 'permission' && value.write === 'deny')
    return { subject: '`write` under `permission`', meant: { denied: ['Write'] }, stays: true };

  const switches = key === 'tools' ? Object.entries(value) : [];
  if (switches.length === 0 || switches.some(([name, on]) => on !== true || name === '*'))
    return undefined;
  const tools = { '*': false, ...value };
  return {
    subject: '`tools`',
    meant: opencodeLimits({ tools }),
    stays: true,
    operations: [{ type: 'set', path: ['tools'], value: tools }],
  };
}
