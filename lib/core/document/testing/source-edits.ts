import fc from 'fast-check';
import { expect } from 'vitest';
import { parseDocument } from 'yaml';
import { editSource } from '../edit/edit-source';
import { intendedValue } from '../edit/operation';
import { BODY } from '../markdown/body';
import { readSource } from '../source';
import { applyEdits } from '../text-edit';
import { valueAt } from '../value';
import { awkwardText, pathsOf } from './arbitraries';

const word = fc.constantFrom('Read', 'two words', 'a: b', '*.ts,*.js', 'x --- y', 'one\ntwo\n');
const scalar = fc.oneof(word, awkwardText, fc.constantFrom(7, 1.5, true));
const newValue = fc.oneof(
  { arbitrary: scalar, weight: 3 },
  fc.array(scalar, { maxLength: 3 }),
  fc.dictionary(fc.constantFrom('a', 'b c'), fc.oneof(scalar, fc.array(word, { maxLength: 2 })), {
    noNullPrototype: true,
  }),
);

export const OPERATION_KINDS = ['type', 'set', 'add', 'insert', 'remove', 'move', 'rename'];

export const choice = fc.record({
  pick: fc.integer({ min: 0, max: 99_999 }).map((number) => (number * 7919) % 100_003),
  key: fc.constantFrom('extra', 'context', 'globs', 'max-turns'),
  text: fc.oneof(word, awkwardText),
  value: newValue,
});

/** An operation that a form could ask for, if the value has a place for one of this kind. */
export function operationOn(root, kind, { pick, key, text, value }) {
  const all = pathsOf(root);
  const fields = all.filter(([first]) => first !== BODY);
  const oneOf = (paths) => paths[pick % paths.length];
  const newKey = kind === 'rename' ? `${key}2` : key;
  const isFree = (path) => valueAt(root, [...path, newKey]) === undefined;
  const items = fields.filter((path) => typeof path.at(-1) === 'number');

  if (kind === 'type') {
    const path = oneOf(all.filter((each) => typeof valueAt(root, each) === 'string'));
    if (!path) return undefined;
    const characters = [...valueAt(root, path)];
    const typed = characters.toSpliced(pick % (characters.length + 1), pick % 4, text).join('');
    return { type: 'set', path, value: typed || 'x' };
  }
  if (kind === 'add') {
    const maps = [[], ...fields].filter((path) => valueAt(root, path)?.constructor === Object);
    const path = oneOf(maps.filter(isFree));
    return path && { type: 'set', path: [...path, key], value };
  }
  if (kind === 'rename') {
    const path = oneOf(fields.filter((each) => !items.includes(each) && isFree(each.slice(0, -1))));
    return path && { type: 'rename', path, key: newKey };
  }
  const path = oneOf({ set: fields, remove: all, insert: items, move: items }[kind]);
  if (!path) return undefined;
  if (kind === 'insert')
    return { type: kind, path: path.with(-1, path.at(-1) + (pick % 2)), value };
  if (kind === 'move')
    return { type: kind, path, to: pick % valueAt(root, path.slice(0, -1)).length };
  return kind === 'set' ? { type: kind, path, value } : { type: kind, path };
}

export function withCrlfAndBom(text) {
  return `\uFEFF${text.replace(/^\uFEFF/, '').replace(/\r?\n/g, '\r\n')}`;
}

/** The header as the strictest client finds it: up to the next three dashes, wherever they are. */
function strictHeader(text) {
  return /^\uFEFF?---\r?\n([^]*?)---/.exec(text)?.[1];
}

function parses(header) {
  try {
    const document = parseDocument(header);
    document.toJS();
    return document.errors.length === 0;
  } catch {
    return false;
  }
}

function isValidYaml(header) {
  return parses(header) || parses(header.replace(/^globs:.*/m, ''));
}

/** Makes the edit, checks what holds for every language, and returns the new text. */
export function checkedEdit(text, language, operation) {
  const label = `${JSON.stringify(operation).slice(0, 400)} on ${JSON.stringify(text.slice(0, 400))}`;
  const before = readSource('', text, language).parsed.value;
  let result;
  expect(() => (result = editSource({ text, language }, operation)), label).not.toThrow();

  const after = readSource('', result.text, language).parsed.value;
  expect(after, label).toEqual(intendedValue(before, operation));
  expect(applyEdits(text, result.edits), label).toBe(result.text);
  expect(result.text.startsWith('\uFEFF'), label).toBe(text.startsWith('\uFEFF'));
  if (/\r\n/.test(text) && !/(?<!\r)\n/.test(text)) {
    expect(result.text, label).not.toMatch(/(?<!\r)\n/);
  }
  const header = language === 'markdown' ? strictHeader(text) : undefined;
  if (header?.endsWith('\n') && isValidYaml(header)) {
    expect(strictHeader(result.text), label).toMatch(/(^|\n)$/);
    const wasBare = operation.type === 'rename' && operation.path[0] === 'globs';
    expect(wasBare || isValidYaml(strictHeader(result.text)), label).toBe(true);
  }
  return result.text;
}
