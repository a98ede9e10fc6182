import { EditError } from '../edit/edit-document';
import type { ScalarStyle } from '../tree';
import { isEmptyCollection, isMap, type Path, type Value, type ValueMap } from '../value';

const CONTROL = /[^\P{Cc}\t]/u;

/** What stands between the quotes of a one-line string. */
export function escapedLine(text: string): string {
  return JSON.stringify(text).slice(1, -1).replaceAll('\x7f', '\\u007f');
}

/** What stands between triple quotes. A quote is escaped only where it could help to end them. */
export function escapedLines(text: string): string {
  return text.replace(/\\|"(?="")|[^\P{Cc}\n\t]/gu, escapedLine);
}

function renderString(text: string, style?: ScalarStyle): string {
  if (style === 'single' && !text.includes("'") && !CONTROL.test(text)) return `'${text}'`;
  if (style !== 'literal' && !text.includes('\n')) return `"${escapedLine(text)}"`;
  return `"""\n${escapedLines(text)}"""`;
}

export function renderKey(path: Path): string {
  const names = path.filter((step) => typeof step === 'string');
  return names.map((name) => (/^[\w-]+$/.test(name) ? name : `"${escapedLine(name)}"`)).join('.');
}

/** Line breaks are `\n`. `style` is for a string, or for the strings of an array. */
export function renderValue(value: Value, style?: ScalarStyle): string {
  if (value === null) throw new EditError('TOML has no empty value. Remove the field instead.');
  if (typeof value === 'string') return renderString(value, style);
  if (Array.isArray(value)) return `[${value.map((item) => renderValue(item, style)).join(', ')}]`;
  if (!isMap(value)) return String(value);
  const pairs = Object.entries(value).map(([key, item]) => renderPair([key], item));
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

export function renderPair(key: Path, value: Value): string {
  return `${renderKey(key)} = ${renderValue(value)}`;
}

/** A table with its header. One that holds only maps is written as their tables. */
export function renderTable(path: Path, map: ValueMap): string {
  const entries = Object.entries(map);
  const isItem = typeof path.at(-1) === 'number';
  const tables = entries.flatMap(([key, item]) => (isMap(item) ? { key, item } : []));
  if (!isItem && !isEmptyCollection(map) && tables.length === entries.length) {
    return tables.map(({ key, item }) => renderTable([...path, key], item)).join('\n\n');
  }
  const header = isItem ? `[[${renderKey(path)}]]` : `[${renderKey(path)}]`;
  return [header, ...entries.map(([key, item]) => renderPair([key], item))].join('\n');
}
