import { describe, expect, it } from 'vitest';
import { insert, move, remove, rename, set } from '../testing/operations';
import { editDocument } from './edit-document';

const yaml = (text, operation) => editDocument({ text, syntax: 'yaml' }, operation).text;
const json = (text, operation) => editDocument({ text, syntax: 'json' }, operation).text;

describe('YAML', () => {
  // prettier-ignore
  it.each([
    ['keeps a comment', 'a:   x  # why\nb: 0x10\n', set(['a'], 'y z'), 'a:   y z  # why\nb: 0x10\n'],
    ['keeps quotes', "a: 'x'\n", set(['a'], "it's"), "a: 'it''s'\n"],
    ['quotes a colon', 'a: x\n', set(['a'], 'Use: it'), 'a: "Use: it"\n'],
    ['quotes a glob', 'a: [x]\n', insert(['a', 1], '*.ts'), 'a: [x, "*.ts"]\n'],
    ['quotes for older readers', 'a: x\n', set(['a'], 'no'), 'a: "no"\n'],
    ['fills an empty value', 'a: # why\nb: 1\n', set(['a'], 'x'), 'a: x # why\nb: 1\n'],
    ['grows a block scalar', 'a: x # why\nb: 1\n', set(['a'], 'x\ny\n'), 'a: | # why\n  x\n  y\nb: 1\n'],
    ['keeps a fold', 'a: >\n    one two\n    three\n', set(['a'], 'one 2 three\n'), 'a: >\n    one 2\n    three\n'],
    ['keeps CRLF and a BOM', '\uFEFFa:\r\n  - x\r\n', insert(['a', 1], 'y'), '\uFEFFa:\r\n  - x\r\n  - y\r\n'],
    ['follows the indentation', 'a:\n    b: 1\n', set(['c', 'd'], ['x']), 'a:\n    b: 1\nc:\n    d:\n        - x\n'],
    ['opens empty braces', 'spec: {}\n', set(['spec', 'role'], 'x'), 'spec:\n  role: x\n'],
    ['adds a map to a list', 'a:\n- b: 1\n', set(['a', 1, 'b'], 2), 'a:\n- b: 1\n- b: 2\n'],
    ['removes a line', 'a:\n  - x # gone\n  - y # stays\n', remove(['a', 0]), 'a:\n  - y # stays\n'],
    ['removes the first key of an item', '- a: 1\n  b: 2\n', remove([0, 'a']), '- b: 2\n'],
    ['leaves an empty list', 'a: # why\n  - x\nb: 1\n', remove(['a', 0]), 'a: [] # why\nb: 1\n'],
    ['removes from brackets', 'a: [ x, y, z ]\n', remove(['a', 2]), 'a: [ x, y ]\n'],
    ['keeps the comments of an emptied parent', 'a:\n  # why\n  b: [x]\nc: 1\n', remove(['a', 'b', 0], 2), '# why\nc: 1\n'],
    ['moves comments along', 'a:\n  # on x\n  - x\n\n  - y # on y\n', move(['a', 1], 0), 'a:\n  - y # on y\n\n  # on x\n  - x\n'],
    ['renames a key', 'denyed: [x] # why\n', rename(['denyed'], 'denied'), 'denied: [x] # why\n'],
    ['writes an alias out', 'a: &t [x]\nb: *t\n', insert(['b', 1], 'z'), 'a: &t [x]\nb:\n  - x\n  - z\n'],
    ['moves a block that ends in a line of only a tab', 'a:\n- |-\n  x\n  \t\n- b\n', { type: 'move', path: ['a', 0], to: 1 }, 'a:\n- b\n- |-\n  x\n  \t\n'],
    ['moves a block that keeps its blank line up to a gap', 'a:\n- |+\n  x\n\n- b\n\n- c\n', { type: 'move', path: ['a', 2], to: 0 }, 'a:\n- c\n- |+\n  x\n\n- b\n'],
    ['treats __proto__ as a key', 'a: 1\n', set(['__proto__', 'b'], 1), 'a: 1\n__proto__:\n  b: 1\n'],
  ])('%s', (_name, text, operation, expected) => {
    expect(yaml(text, operation)).toBe(expected);
  });

  it('edits one document among several', () => {
    const target = { text: 'a: 1\n---\na: 2\n---\na: [\n', syntax: 'yaml', document: 1 };
    expect(editDocument(target, set(['a'], 3)).text).toBe('a: 1\n---\na: 3\n---\na: [\n');
  });

  it('puts a new key in its usual place', () => {
    const target = { text: 'a: 1\nc: 3\n', syntax: 'yaml', keyOrder: () => ['a', 'b', 'c'] };
    expect(editDocument(target, set(['b'], 2)).text).toBe('a: 1\nb: 2\nc: 3\n');
  });

  it('refuses a change that an alias would spread', () => {
    expect(() => yaml('a: &t [x]\nb: *t\n', insert(['a', 1], 'z'))).toThrow('`&t`');
  });

  it('refuses to rename onto another key', () => {
    expect(() => yaml('a: 1\nb: 2\n', rename(['a'], 'b'))).toThrow('already');
  });
});

describe('JSON', () => {
  // prettier-ignore
  it.each([
    ['appends a key', '{\n\t"a": 1\n}\n', set(['b'], ['x']), '{\n\t"a": 1,\n\t"b": [\n\t\t"x"\n\t]\n}\n'],
    ['removes the last key', '{\r\n  "a": 1.0,\r\n  "b": 2\r\n}', remove(['b']), '{\r\n  "a": 1.0\r\n}'],
    ['stays on one line', '{"a": ["x"]}', insert(['a', 0], 'y'), '{"a": ["y", "x"]}'],
    ['empties a list', '{\n  "a": [\n    1\n  ]\n}', remove(['a', 0]), '{\n  "a": []\n}'],
  ])('%s', (_name, text, operation, expected) => {
    expect(json(text, operation)).toBe(expected);
  });
});
