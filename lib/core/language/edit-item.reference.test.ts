import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpusFiles, REFERENCE } from '@/lib/testing/reference';
import { BOM, withoutBom } from '../document/decode';
import { intendedValue } from '../document/edit/operation';
import { entriesAlong } from '../document/tree';
import { Analysis } from './analysis';
import { addressOf, editItem, fieldsAt } from './edit-item';

const SAVINGS = {
  'as it is': (text) => text,
  'with CRLF and a BOM': (text) => BOM + withoutBom(text).replace(/\r?\n/g, '\r\n'),
};

const word = fc.constantFrom(
  'Read',
  'Bash(git log:*)',
  'mcp__db__*',
  'web/fetch',
  'yes',
  '**/*.ts',
);
const sentence = fc.constantFrom(
  'opus',
  'Use when: asked # twice',
  '"Quoted" \\ it’s',
  '- 1',
  'true',
  'Two\nlines\n',
);

/** What the form's control for a field can do to it. */
function operationsOn(key, schema, value) {
  const set = (values) => values.map((next) => ({ type: 'set', path: [key], value: next }));
  const choices =
    value === undefined || key === '$body' ? [] : [fc.constant({ type: 'remove', path: [key] })];
  if (key === '$body')
    choices.push(set(fc.constant(`${value.trimEnd()}\nOne more: "line".\n`.trimStart())));
  else if (schema.enum) choices.push(set(fc.constantFrom(...schema.enum)));
  else if (schema.type === 'string') choices.push(set(sentence));
  else if (schema.type === 'boolean') choices.push(set(fc.boolean()));
  else if (schema.type === 'integer') choices.push(set(fc.integer({ min: 1, max: 99 })));
  else if (schema.items?.type === 'string' && !Array.isArray(value))
    choices.push(set(word.map((entry) => [entry])));
  else if (schema.items?.type === 'string') {
    choices.push(word.map((entry) => ({ type: 'set', path: [key, value.length], value: entry })));
    if (value.length > 0)
      choices.push(
        fc.nat(value.length - 1).map((index) => ({ type: 'remove', path: [key, index] })),
      );
  }
  return choices;
}

const read = (name, text) => new Analysis(new Map([[name, text]])).roles()[0];

/** The text of each field but one, as it is written. */
function otherFields(name, text, key) {
  const { root, value } = read(name, text).parsed;
  return Object.keys(value)
    .filter((other) => other !== key)
    .map((other) => entriesAlong(root, [other]).at(-1))
    .map((entry) => entry && text.slice(entry.start, entry.end).trimEnd());
}

const cases = corpusFiles().flatMap((file) =>
  Object.keys(SAVINGS).map((saving) => [relative(join(REFERENCE, 'corpus'), file), saving]),
);

it.each(cases)(
  'a form edit of %s, saved %s, gives its value and leaves the rest alone',
  (name, saving) => {
    const text = SAVINGS[saving](readFileSync(join(REFERENCE, 'corpus', name), 'utf8'));
    const document = read(name, text);
    const address = addressOf(document);
    const fields = fieldsAt(text, address);
    const operations = Object.entries(document.kind.schema.properties).flatMap(([key, schema]) =>
      operationsOn(key, schema, fields[key]),
    );

    const holds = fc.property(fc.oneof(...operations), (operation) => {
      const edited = editItem(text, address, operation).text;
      expect(fieldsAt(edited, address)).toEqual(intendedValue(fields, operation));
      expect(edited.startsWith(BOM)).toBe(text.startsWith(BOM));
      if (saving !== 'as it is' && text.includes('\n')) expect(edited).not.toMatch(/(?<!\r)\n/);
      // Without a field, a file from no client's folder may no longer show whose it is.
      if (read(name, edited).kind === document.kind)
        expect(otherFields(name, edited, operation.path[0])).toEqual(
          otherFields(name, text, operation.path[0]),
        );
    });
    fc.assert(holds, { numRuns: 5 });
  },
);
