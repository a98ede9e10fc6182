import { isMap, type Value } from './value';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Splits at the separators that stand outside brackets and braces. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  if (!/[([{]/.test(text)) return text.split(separator);
  const parts = [''];
  const expected: string[] = [];
  for (const char of text) {
    if (char === expected.at(-1)) expected.pop();
    else if (Object.hasOwn(CLOSERS, char)) expected.push(CLOSERS[char] ?? '');
    const splits = expected.length === 0 && separator.test(char);
    parts.push(splits ? '' : `${parts.pop()}${char}`);
  }
  return parts;
}

/** `[a, b]` is a list, but `[ab]*.ts` is a pattern. */
function withoutListBrackets(text: string): string {
  if (!text.startsWith('[')) return text;
  if (!text.includes(']')) return text.slice(1);
  const [, ...afterFirstGroup] = splitOutsideBrackets(text, /\]/);
  return text.endsWith(']') && afterFirstGroup.join('') === '' ? text.slice(1, -1) : text;
}

function unquoted(item: string): string {
  return item
    .trim()
    .replace(/^- +/, '')
    .replace(/^["'`“‘](.*)["'`”’]$/s, '$1')
    .trim();
}

function splitText(text: string): string[] {
  const lines = text.split('\n').map((line) => line.replace(/(^|\s)#(\s.*)?$/, ''));
  return splitOutsideBrackets(withoutListBrackets(lines.join('\n').trim()), /[,\n，、]/).map(
    unquoted,
  );
}

/** The entries of a field that people write as a list or as one comma-separated line. */
export function splitList(value: Value | undefined): string[] {
  const entries = [value ?? []].flat().flatMap((item) => {
    if (item === null) return [];
    // A map such as `{Read: true, Bash: false}` lists what it switches on.
    if (isMap(item)) return Object.entries(item).flatMap(([key, on]) => (on === false ? [] : key));
    return typeof item === 'string'
      ? splitText(item)
      : splitList(Array.isArray(item) ? item : String(item));
  });
  return [...new Set(entries.filter((entry) => entry !== ''))];
}
