// One client ends a header at the first `---`, even inside a value, and then grants every tool.
// So the first of three dashes is written as an escape. While the edit is planned, a character that
// can only be written as an escape takes its place, which puts the text in double quotes.
import type { Operation } from '../edit/operation';
import type { TextEdit } from '../text-edit';
import { isMap, type Value } from '../value';
import { splitMarkdown } from './split';

const STAND_IN = '\uffff';

export function dashRunsInHeader(text: string): number {
  return splitMarkdown(text).header?.match(/-(?=--)/g)?.length ?? 0;
}

function maskText(text: string): string {
  return text.replace(/-(?=--)/g, STAND_IN);
}

export function maskValue(value: Value): Value {
  if (typeof value === 'string') return maskText(value);
  if (Array.isArray(value)) return value.map(maskValue);
  if (!isMap(value)) return value;
  const entries = Object.entries(value).map(
    ([key, item]) => [maskText(key), maskValue(item)] as const,
  );
  return Object.fromEntries(entries);
}

/** `written` counts the steps of the operation's path that the text has already. */
export function maskDashes(operation: Operation, written: number): Operation {
  if (operation.type === 'rename') return { ...operation, key: maskText(operation.key) };
  if (operation.type !== 'set' && operation.type !== 'insert') return operation;
  const path = operation.path.map((step, index) =>
    index >= written && typeof step === 'string' ? maskText(step) : step,
  );
  return { ...operation, path, value: maskValue(operation.value) };
}

export function unmaskDashes(edit: TextEdit): TextEdit {
  return { ...edit, text: edit.text.replace(/\\uffff|\uffff/g, '\\u002d') };
}
