import { stringify } from 'smol-toml';
import { isMap, type Value } from '../../document/value';

/** TOML has no null. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(withoutNulls);
  if (!isMap(value)) return value;
  const entries = Object.entries<Value | undefined>(value).filter(
    ([, item]) => item !== null && item !== undefined,
  );
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}

const NEEDS_ESCAPE = /[\0-\x08\x0b-\x1f\x7f-\x9f\\]|"(?="|$)/g;

function escaped(char: string): string {
  if (char === '\\' || char === '"') return `\\${char}`;
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function multiline(text: string): string {
  return `"""\n${text.replace(NEEDS_ESCAPE, escaped)}"""`;
}

/** A TOML file in which one long text, `key`, keeps its lines. The library would write it on one. */
export function tomlFile(fields: Record<string, unknown>, key: string, text: string): string {
  const toml = stringify(withoutNulls(fields)).trim();
  const tables = toml.search(/^\[/m);
  const [top, rest] = tables < 0 ? [toml, ''] : [toml.slice(0, tables).trim(), toml.slice(tables)];
  return `${top && `${top}\n`}${key} = ${multiline(text)}\n${rest && `\n${rest}\n`}`;
}
