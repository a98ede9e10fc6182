import { describe, expect, it } from 'vitest';
import { languageOf } from './language';
import { BODY } from './markdown/body';
import { readSource } from './source';
import { withCrlfAndBom } from './testing/source-edits';
import { applyEdits } from './text-edit';
import { entriesAlong, pathAt } from './tree';

const at = (text, { start, end }) => text.slice(start, end);

it.each([
  ['a.json', '', 'jsonc'],
  ['a.yml', '{}', 'yaml'],
  ['a.mdc', '{"a": 1}', 'markdown'],
  ['.modes', '\uFEFF{ "customModes": [] }', 'jsonc'],
  ['.modes', '---\n# Mine\ncustomModes:\n', 'yaml'],
  ['', 'name = "a"\ndeveloper_instructions = "b"', 'toml'],
  ['', '---\nrole_id: a\n---\nBody', 'markdown'],
  ['.rules', 'Write modes so:\ncustomModes: []', 'markdown'],
  ['.rules', '{{project}} uses tabs.', 'markdown'],
])('takes %j with %j for %s', (path, text, language) => {
  expect(languageOf(path, text)).toBe(language);
});

it.each([
  ['---\na: 1\n---\n\n\n x \n\n', '\n x \n\n'],
  ['\uFEFF---\r\na: 1\r\n---\r\nx\r\ny', 'x\ny'],
  ['\nx', '\nx'],
  ['---\na: 1\n---\n\n', undefined],
])('keeps the body of %j exactly', (text, body) => {
  expect(readSource('a.md', text).parsed.value[BODY]).toBe(body);
});

describe.each([
  ['as it is', (text) => text],
  ['with CRLF and a BOM', withCrlfAndBom],
])('a file %s', (_name, spell) => {
  // prettier-ignore
  it.each([
    ['a.md', '---\nname: a\nhooks:\n  stop: [x, y]\n---\n', ['hooks', 'stop'], 'stop', '[x, y]'],
    ['a.md', '---\nname: a\n---\n\nBody', [BODY], 'Body', 'Body'],
    ['a.md', '---\nversion: 1.10\n---\n', ['version'], 'version', '1.10'],
    ['a.md', '---\nname: a\ndescription: b: c \n---\n', ['description'], 'description', 'b: c'],
    ['a.md', '---\nname: a: b\nmcp:\n\tx: *y\n---\n', ['mcp', 'x'], 'x', '*y'],
    ['a.md', '\n```\n---\nname: a\nto\u200bols: b\n---\n```', ['tools'], 'to\u200bols', 'b'],
    ['a.toml', '[s.a]\n[t]\nx.y = 1\n[s.b]\n', ['t', 'x', 'y'], 'y', '1'],
    ['a.toml', '[[s]]\n[[s]]\nx = { y = "z" }', ['s', 1, 'x', 'y'], 'y', '"z"'],
    ['a.json', '// why\n{ "a": { "b": [1,], }, }', ['a', 'b'], '"b"', '[1,]'],
    ['a.yaml', 'a: 1\n---\nb:\n  c: d: e\n', ['b', 'c'], 'c', 'd: e'],
  ])('has ranges in %s %j', (file, written, path, key, value) => {
    const text = spell(written);
    const { root } = readSource(file, text).parsed;
    const entry = entriesAlong(root, path).at(-1);
    expect([at(text, entry.key), at(text, entry.node)]).toEqual([key, value]);
    expect(pathAt(root, entry.key.start)).toEqual(path);
  });

  // prettier-ignore
  it.each([
    ['a.md', '---\ndescription: a: b\n---\n', 'unquoted', '---\ndescription: "a: b"\n---\n'],
    ['a.md', '---\npaths: *.ts\n---\n', 'unquoted', '---\npaths: "*.ts"\n---\n'],
    ['a.md', '---\ndescription: a: b\nuser: c\n---\n', 'syntax', '---\ndescription: |-\n  a: b\n  user: c\n---\n'],
    ['a.md', '---\nname: a\ntools:Read\n---\n', 'syntax', '---\nname: a\ntools: Read\n---\n'],
    ['a.md', '---\npaths:\n\t- *.ts\n---\n', 'syntax', '---\npaths:\n  - "*.ts"\n---\n'],
    ['a.md', '---\nname: a\nto\u200bols: b\n---\n', 'syntax', '---\nname: a\ntools: b\n---\n'],
    ['a.md', '\n---\nname: a\n---\n', 'position', '---\nname: a\n---\n'],
    ['a.md', 'name: a\n---\n', 'position', '---\nname: a\n---\n'],
    ['a.md', '---\nname: a\n\nBody', 'position', '---\nname: a\n---\n\nBody'],
    ['a.yaml', 'a: b: c\n', 'unquoted', 'a: "b: c"\n'],
  ])('has a flaw with a fix in %s %j', (file, written, kind, expected) => {
    const { flaws, parsed } = readSource(file, spell(written));
    expect(flaws).toMatchObject([{ kind, message: expect.not.stringMatching(/^Line/) }]);
    const fixed = applyEdits(spell(written), flaws[0].edits);
    expect(fixed).toBe(spell(expected));
    expect(readSource(file, fixed)).toMatchObject({ flaws: [], parsed: { value: parsed.value } });
  });

  it.each([
    ['a.toml', 'name = "a"\nb = ?\n', 'syntax/toml', '?'],
    ['a.json', '{ "name": "a",\n "b": 1 "c": 2 }', 'syntax/json', '"c"'],
    ['a.yaml', 'name: a\nname: a\n', 'syntax/yaml', 'name'],
  ])('has a located fault in %s', (file, written, rule, marked) => {
    const { failure, parsed } = readSource(file, spell(written));
    expect(failure).toMatch(/^Line 2/);
    expect(parsed).toMatchObject({ faults: [{ rule }], salvage: { name: 'a' } });
    expect([parsed.value, at(spell(written), parsed.faults[0])]).toEqual([undefined, marked]);
  });
});

it.each(['tools: [Read, Grep', 'tools: Read\nAvoid Bash', 'tools: a\ntools: b'])(
  'offers no fix that would settle what %j grants',
  (header) => {
    const { flaws, repairs } = readSource('a.md', `---\n${header}\n---\n`);
    expect(flaws.map(({ kind, edits }) => [kind, edits])).toEqual(
      repairs.map(() => ['syntax', undefined]),
    );
    expect(flaws).not.toEqual([]);
  },
);

it('reads JSON with bare keys, and says so', () => {
  expect(readSource('a.json', '{ a: 1 }')).toMatchObject({
    fields: { a: 1 },
    flaws: [{ kind: 'syntax' }],
  });
});

it('refuses a text over the limit', () => {
  expect(readSource('a.md', 'é'.repeat(600_000)).parsed.faults).toMatchObject([
    { rule: 'limit/document-size' },
  ]);
});
