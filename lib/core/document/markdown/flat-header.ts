// Most headers are a few lines of `key: words`. These are read and written here, which is much
// quicker, and the YAML library has all the others. A property test holds both to the same results.
import type { ValueMap } from '../value';

const KEY = /^[a-z][\w-]{0,63}$/i;
/** Starts with a letter, and has nothing that YAML gives a meaning or that a header must escape. */
const WORDS = /^[a-z][\w ,.;/()'*+=!?-]*$/i;
/** What YAML 1.1 or 1.2 reads as something other than text. `e5` is a number to 1.1. */
const RESERVED = /^(true|false|null|y|n|yes|no|on|off|e[+-]?\d+)$/i;

function isPlainText(value: unknown): value is string {
  return (
    typeof value === 'string' &&
    WORDS.test(value) &&
    !RESERVED.test(value) &&
    !value.endsWith(' ') &&
    !value.includes('---')
  );
}

function isPlainKey(key: string): boolean {
  return KEY.test(key) && isPlainText(key);
}

/** Undefined unless each line is a new key with plain text. */
export function readFlatHeader(text: string): ValueMap | undefined {
  if (!text.endsWith('\n')) return undefined;
  const fields: ValueMap = {};
  for (const line of text.slice(0, -1).split('\n')) {
    const [key = '', value, more] = line.split(': ', 3);
    const isNewField = more === undefined && isPlainKey(key) && !Object.hasOwn(fields, key);
    if (!isNewField || !isPlainText(value)) return undefined;
    fields[key] = value;
  }
  return fields;
}

/** Undefined unless each field is plain text or a list of it. Undefined fields are left out. */
export function writeFlatHeader(fields: Record<string, unknown>): string | undefined {
  let text = '';
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    if (!isPlainKey(key)) return undefined;
    if (isPlainText(value)) text += `${key}: ${value}\n`;
    else if (Array.isArray(value) && value.length > 0 && value.every(isPlainText))
      text += `${key}:\n${value.map((item) => `  - ${item}\n`).join('')}`;
    else return undefined;
  }
  return text;
}
