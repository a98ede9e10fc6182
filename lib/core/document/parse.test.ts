import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from './decode';
import { safeName, safePath, UniqueNames } from './file-path';
import { manifestText } from './manifest-text';
import { parseFile } from './parse';
import { serialize } from './serialize';
import { documentText, joinFiles, withoutDocument } from './slice';
import { awkwardText, rootMap } from './testing/arbitraries';

const values = (text, syntax = 'yaml') => parseFile(text, syntax).map(({ value }) => value);
const rules = (text, syntax = 'yaml') =>
  parseFile(text, syntax).flatMap(({ faults }) => faults.map(({ rule }) => rule));
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

describe('decoding', () => {
  const utf16 = Buffer.from('name: café', 'utf16le');
  it.each([
    ['UTF-16 LE', Buffer.concat([Buffer.from([0xff, 0xfe]), utf16]), 'name: café'],
    ['UTF-16 BE without a mark', Buffer.from(utf16).swap16(), 'name: café'],
    ['UTF-8, keeping its mark', Buffer.from('\uFEFFé'), '\uFEFFé'],
    ['Windows-1252', Buffer.from([0x93, 0xe9, 0x94]), '“é”'],
    ['binary data', Buffer.from([0x89, 0x50, 0, 0, 0, 0x0d]), undefined],
  ])('%s', (_name, bytes, text) => expect(decode(bytes)?.text).toBe(text));
});

describe('several documents in a file', () => {
  it.each([
    '# top\n---\na: 1\n---\n---\nb: 2\n---\n',
    '\uFEFFa: 1\r\n...\r\n%YAML 1.2\r\n---\r\nb: 2\r\n',
    'a: 1\r---\rb: 2\r',
  ])('reads %j', (text) => expect(values(text)).toEqual([{ a: 1 }, { b: 2 }]));

  it('reads the good ones beside a broken one', () => {
    expect(values('a: "open\n---\nb: 2\n')).toEqual([undefined, { b: 2 }]);
  });

  it.each(['yaml', 'json'])('joins and parts %s documents', (syntax) => {
    const property = fc.property(fc.array(rootMap, { minLength: 2, maxLength: 4 }), (roots) => {
      const text = joinFiles(
        roots.map((root) => serialize(root, syntax)),
        syntax,
      );
      const parts = parseFile(text, syntax).map((document) => documentText(text, syntax, document));
      expect(parts.flatMap((part) => values(part, syntax))).toEqual(roots);
      expect(values(withoutDocument(text, syntax, 1), syntax)).toEqual(roots.toSpliced(1, 1));
    });
    fc.assert(property);
  });
});

describe('limits', () => {
  const aliases = (amount) => `a: &a x\nb: [${Array(amount).fill('*a').join()}]\n`;
  const bomb = Array.from(
    { length: 9 },
    (_, i) => `k${i + 1}: &k${i + 1} [${Array(9).fill(`*k${i}`).join()}]`,
  );

  it.each([
    ['64 levels', nested(64), []],
    ['65 levels', nested(65), ['limit/depth']],
    ['100,000 levels', nested(100_000), ['limit/depth']],
    ['200 aliases', aliases(200), []],
    ['201 aliases', aliases(201), ['limit/aliases']],
    ['an alias that loops', 'a: &a {b: *a}', ['limit/aliases']],
    ['aliases that multiply', `k0: &k0 text\n${bomb.join('\n')}`, ['limit/aliases']],
    ['1 MiB', `a: ${'x'.repeat(2 ** 20 - 3)}`, []],
    ['over 1 MiB in bytes', `a: ${'é'.repeat(2 ** 19)}`, ['limit/document-size']],
    ['two documents that pass 1 MiB together', `a: ${'x'.repeat(600_000)}\n---\n`.repeat(2), []],
    ['50,000 keys', Array.from({ length: 50_000 }, (_, i) => `k${i}: 1`).join('\n'), []],
  ])('%s', (_name, text, expected) => expect(rules(text)).toEqual(expected));

  it('hold for JSON', () => {
    expect(rules(nested(64), 'json')).toEqual([]);
    expect(rules(nested(100_000), 'json')).toEqual(['limit/depth']);
  });
});

it('honours merge keys', () => {
  expect(values('a: &a {x: 1, z: 1}\nb: {<<: *a, z: 2}')[0].b).toEqual({ x: 1, z: 2 });
});

it('keeps __proto__ as data', () => {
  expect(Object.keys(values('{"__proto__": {"a": 1}}', 'json')[0])).toEqual(['__proto__']);
});

it('never throws', () => {
  const soup = fc.array(awkwardText, { maxLength: 12 }).map((pieces) => pieces.join(''));
  const property = fc.property(soup, fc.constantFrom('yaml', 'json'), (text, syntax) => {
    for (const { value, faults } of parseFile(text, syntax)) {
      if (faults.length > 0) expect(value).toBeUndefined();
    }
  });
  fc.assert(property, { numRuns: 3000 });
});

it('reads back what it writes', () => {
  const property = fc.property(rootMap, (root) => {
    expect(values(serialize(root, 'yaml'))).toEqual([root]);
    expect(values(manifestText(root, ['a\nb: comment']))).toEqual([root]);
  });
  fc.assert(property, { numRuns: 1000 });
});

it('makes file names safe and distinct', () => {
  expect(safePath('../../etc\\pass:wd')).toBe('etc/pass-wd');
  expect([safeName('..'), safeName('a/b'), safeName('NUL.yaml')]).toEqual([
    'role',
    'a-b',
    '_NUL.yaml',
  ]);
  expect(new UniqueNames(['A.role.yaml']).claimPath('a.role.yaml')).toBe('a-2.role.yaml');
});

it('gives compact JSON the same value, tree and faults as spaced JSON', () => {
  const read = (text) => {
    const [{ value, root, faults }] = parseFile(text, 'json');
    return { value, root, faults };
  };
  const deep = `{"a":${'['.repeat(64)}${']'.repeat(64)}}`;
  for (const text of ['{"__proto__":{"<<":{"a":[1,null]}}}', '{"a":1,"a":2}', '{"a":}', deep])
    expect(read(text)).toEqual(read(`${text} `));
});
