// Text that a header holds without the quotes that YAML would want.
import type { Operation } from '../edit/operation';
import { doubleQuoted } from '../edit/render';
import type { Flaw } from '../flaw';
import { lineEnd } from '../scan';
import type { TextEdit } from '../text-edit';
import type { Entry } from '../tree';
import { BARE_FIELD } from './bare-field';

const DIGITS = /^\d[\d.-]*$/;

/** The new text of a top-level field, if it fits on one line. */
export function lineOfText(operation: Operation): string | undefined {
  if (operation.type !== 'set' || operation.path.length !== 1) return undefined;
  const { value } = operation;
  return typeof value === 'string' && !/[\p{Cc}\u2028\u2029]/u.test(value) ? value : undefined;
}

function afterColon(text: string, { indicatorEnd, end }: Entry, value: string): TextEdit[] {
  const restIsBlank = text.slice(end, lineEnd(text, end)).trim() === '';
  const until = restIsBlank ? lineEnd(text, end) : end;
  return [{ start: indicatorEnd, end: until, text: value && ` ${value}` }];
}

/** Sets a field in the spelling that it has, where that is not YAML's. */
export function bareEdits(
  text: string,
  entry: Entry,
  value: string,
  flaws: readonly Flaw[],
): TextEdit[] | undefined {
  const { key, node } = entry;
  const written = text.slice(node.start, node.end);
  const isBareField = key?.name === BARE_FIELD;
  if (isBareField && (value === '' || /^(""|''|\[\])?$/.test(written))) {
    return afterColon(text, entry, value);
  }
  if (node.type !== 'scalar' || node.end > lineEnd(text, entry.start)) return undefined;

  // One word needs no help, and may be one that must be quoted, such as `no`.
  const isFlawed = flaws.some(({ range }) => range.start === entry.start) && /\W/.test(value);
  const staysDigits = DIGITS.test(written) && DIGITS.test(value);
  if (!isFlawed && !staysDigits && !(isBareField && node.style === 'plain')) return undefined;
  const quotes = node.style === 'plain' || staysDigits ? 0 : 1;
  return [{ start: node.start + quotes, end: node.end - quotes, text: value }];
}

/** The edit that adds a field, with its value written bare. */
export function withoutQuotes(edit: TextEdit, value: string): TextEdit {
  return {
    ...edit,
    text: edit.text.replace(` ${doubleQuoted(value)}`, () => value && ` ${value}`),
  };
}
