import type { Schema } from '@/schemas';
import type { Finding } from '../document/problem';
import { isMap, textsAt, type Path, type Value, type ValueMap } from '../document/value';
import { joinWords, nearest, quote } from '../document/wording';
import { isFrozenMplp } from '../formats/mplp/to-ossa';
import { childSchema } from '../schema/schema-at';
import type { DocumentRule } from './rule';

// Looked for first, since `unallowed` is spelt like `allowed` and means the opposite.
const SYNONYMS: readonly (readonly [field: string, pattern: RegExp])[] = [
  ['denied', /^((dis|un|not?)[-_ ]?allow|deny|denied|block|forbid|exclude|blacklist|ban)/i],
  ['allowed', /^(allow|permit|whitelist)/i],
];

function consequence(meant: string, value: Value): string {
  const tools = textsAt(value, []).slice(0, 4).map(quote);
  if (meant === 'allowed') return 'it limits nothing';
  if (meant !== 'denied' || tools.length === 0) return 'it has no effect';
  return `${joinWords(tools)} ${tools.length > 1 ? 'are' : 'is'} not denied`;
}

function checkKey(map: ValueMap, key: string, schema: Schema, path: Path): Finding[] {
  const known = Object.keys(schema.properties ?? {});
  const meant =
    SYNONYMS.find(([field, pattern]) => known.includes(field) && pattern.test(key))?.[0] ??
    nearest(key, known);
  if (meant === undefined) return [];
  const finding: Finding = {
    rule: 'key/misspelt',
    severity: 'warning',
    path,
    onKey: true,
    message: `${quote(key)} is not a field, so ${consequence(meant, map[key] ?? null)}. Did you mean ${quote(meant)}?`,
  };
  if (meant in map) return [finding];
  const operations = [{ type: 'rename', path, key: meant } as const];
  return [{ ...finding, fix: { kind: 'edit', title: `Change to ${meant}`, operations } }];
}

function check(value: Value, schema: Schema | undefined, path: Path): Finding[] {
  if (Array.isArray(value) && schema?.items?.properties) {
    return value.flatMap((item, index) => check(item, schema.items, [...path, index]));
  }
  if (!isMap(value) || !schema?.properties || isFrozenMplp(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const known = childSchema(schema, key);
    if (known) return check(child, known, [...path, key]);
    // A closed object refuses the key itself, and an open map takes any.
    return schema.additionalProperties !== undefined
      ? []
      : checkKey(value, key, schema, [...path, key]);
  });
}

/** OSSA and MPLP accept any key, so `denyed:` is valid and denies nothing. */
export const misspeltKey: DocumentRule = (value, kind) => check(value, kind.schema, []);
