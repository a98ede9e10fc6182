import { describe, expect, it } from 'vitest';
import { BODY } from '../markdown/body';
import { insert, move, remove, rename, set } from '../testing/operations';
import { EditError } from './edit-document';
import { editSource } from './edit-source';

const edit = (language, text, operation, keyOrder) =>
  editSource({ text, language, keyOrder }, operation).text;
const cases = (language, rows) =>
  it.each(rows)('%s', (_name, text, operation, expected) => {
    expect(edit(language, text, operation)).toBe(expected);
  });

describe('a header', () => {
  const file = (header) => `---\n${header}\n---\nBody\n`;
  // prettier-ignore
  it.each([
    ['keeps a comment', 'a: x # why', set(['a'], 'y'), 'a: y # why'],
    ['quotes a new colon', 'description: x', set(['description'], 'Use: it'), 'description: "Use: it"'],
    ['keeps an unquoted colon', 'description: Use for: bugs', set(['description'], 'Use for: tests'), 'description: Use for: tests'],
    ['keeps stray quotes', 'description: "Say "hi" now"', set(['description'], 'Say "ho" now'), 'description: "Say "ho" now"'],
    ['keeps a run-on description', 'description: A: b\nuser: hi\nmodel: x', set(['description'], 'A: b\nuser: ho'), 'description: A: b\nuser: ho\nmodel: x'],
    ['keeps escapes', 'a: "caf\\u00e9\\nx"', set(['a'], 'café\ny'), 'a: "caf\\u00e9\\ny"'],
    ['keeps a version bare', 'version: 1.10', set(['version'], '1.20'), 'version: 1.20'],
    ['adds no flaw beside another', 'description: a: b\nmodel: x', set(['model'], 'c: d'), 'description: a: b\nmodel: "c: d"'],
    ['edits a list beside a flaw', 'description: a: b\ntools: [a] # why', insert(['tools', 1], 'b'), 'description: a: b\ntools: [a, b] # why'],
    ['adds above a description that would swallow it', 'name: a\ndescription: a: b', set(['context'], 'fork'), 'name: a\ncontext: fork\ndescription: a: b'],
    ['removes both of a repeated key', 'tools: a\nname: b\ntools: c', remove(['tools']), 'name: b'],
    ['keeps globs bare', 'globs: *.ts,*.js', set(['globs'], '*.ts,*.js,*.md'), 'globs: *.ts,*.js,*.md'],
    ['adds globs bare', 'a: b', set(['globs'], '*.ts'), 'a: b\nglobs: *.ts'],
    ['fills globs bare', 'globs: \na: b', set(['globs'], '**/*.ts'), 'globs: **/*.ts\na: b'],
    ['empties globs bare', 'globs: *.ts\na: b', set(['globs'], ''), 'globs:\na: b'],
    ['keeps quoted globs quoted', 'globs: "*.ts"', set(['globs'], '*.js'), 'globs: "*.js"'],
    ['escapes dashes', 'a: x', set(['a'], 'x --- y'), 'a: "x \\u002d-- y"'],
    ['escapes dashes in a block', 'a: |\n  x\n  y', set(['a'], 'x\n---\ny\n'), 'a: "x\\n\\u002d--\\ny\\n"'],
    ['follows quotes in brackets', "tools: ['a', 'b']", insert(['tools', 2], 'c'), "tools: ['a', 'b', 'c']"],
    ['follows quotes in a block list', 'tools:\n  - "a"', insert(['tools', 1], 'b'), 'tools:\n  - "a"\n  - "b"'],
    ['follows quotes in a new list', "tools: ['a']", set(['tools'], ['b', 'c']), "tools: ['b', 'c']"],
    ['edits one in braces', '{ a: 1, b: 2 }', set(['c'], 3), '{ a: 1, b: 2, c: 3 }'],
  ])('%s', (_name, header, operation, expected) => {
    expect(edit('markdown', file(header), operation)).toBe(file(expected));
  });

  it('reports only the word that changed', () => {
    const target = { text: file('a: b: one two'), language: 'markdown' };
    expect(editSource(target, set(['a'], 'b: six two')).edits).toEqual([
      { start: 10, end: 13, text: 'six' },
    ]);
  });

  it('puts a new key in its usual place', () => {
    expect(edit('markdown', file('b: 1'), set(['a'], 2), () => ['a', 'b'])).toBe(
      file('a: 2\nb: 1'),
    );
  });
});

describe('Markdown', () => {
  // prettier-ignore
  cases('markdown', [
    ['creates a header', '\uFEFFBody\r\n', set(['name'], 'a'), '\uFEFF---\r\nname: a\r\n---\r\n\r\nBody\r\n'],
    ['creates a header in an empty file', '', set(['name'], 'a'), '---\nname: a\n---\n'],
    ['fills an empty header', '---\n---\nBody', set(['name'], 'a'), '---\nname: a\n---\nBody'],
    ['removes the last field', '---\nname: a\n---\nBody', remove(['name']), '---\n---\nBody'],
    ['edits a fenced header', '```yaml\nname: a\n```\nBody', set(['name'], 'b'), '```yaml\nname: b\n```\nBody'],
    ['edits a second header', '---\na: 1\n---\n---\nname: a\n---\n', set(['name'], 'b'), '---\na: 1\n---\n---\nname: b\n---\n'],
    ['keeps mixed line ends', 'a\r\nb\nc\r\nd\n', set([BODY], 'A\nb\nc\nD\ne\n'), 'A\r\nb\nc\r\nD\r\ne\n'],
    ['starts a body', '---\na: 1\n---', set([BODY], 'x'), '---\na: 1\n---\nx'],
    ['starts a body with a blank line', '---\na: 1\n---\nx', set([BODY], '\nx'), '---\na: 1\n---\n\n\nx'],
    ['empties a body', '---\na: 1\n---\nx', set([BODY], ''), '---\na: 1\n---\n'],
    ['keeps a body from becoming a header', 'x', set([BODY], 'name: x'), '---\n---\n\nname: x'],
  ]);
});

describe('TOML', () => {
  // prettier-ignore
  cases('toml', [
    ['keeps quotes and a comment', "a = 'x' # why\n", set(['a'], 'y'), "a = 'y' # why\n"],
    ['changes quotes that cannot hold the text', "a = 'x'\n", set(['a'], "it's"), 'a = "it\'s"\n'],
    ['changes a prompt where it differs', 'a = """\n\\u00e9 \\\n  one\ntwo"""\n', set(['a'], 'é one\nC:\\ "2"'), 'a = """\n\\u00e9 \\\n  one\nC:\\\\ "2""""\n'],
    ['escapes a third quote', 'a = """x""y"""\n', set(['a'], 'x"""y'), 'a = """x""\\"y"""\n'],
    ['keeps a float', 'a = 0.5\n', set(['a'], 1), 'a = 1.0\n'],
    ['adds before the first table', 'a = 1\n\n[t]\nb = 2\n', set(['c'], 3), 'a = 1\nc = 3\n\n[t]\nb = 2\n'],
    ['adds the first top-level key', '[t]\n', set(['c'], 3), 'c = 3\n\n[t]\n'],
    ['adds to a table', '[t]\nb = 2\n\n[u]\n', set(['t', 'c'], 3), '[t]\nb = 2\nc = 3\n\n[u]\n'],
    ['adds to braces', 't = { b = 2 }\n', set(['t', 'c'], 3), 't = { b = 2, c = 3 }\n'],
    ['adds a dotted key', 't.b = 2\nz = 1\n', set(['t', 'c'], 3), 't.b = 2\nt.c = 3\nz = 1\n'],
    ['adds a table beside its kin', '[s.a]\nx = 1\n\n[u]\n', set(['s', 'b', 'x'], 2), '[s.a]\nx = 1\n\n[s.b]\nx = 2\n\n[u]\n'],
    ['adds to an array', "a = [\n  'x', # why\n]\n", insert(['a', 1], 'y'), "a = [\n  'x', # why\n  'y',\n]\n"],
    ['adds to an array of tables', '[[a]]\nx = 1\n', insert(['a', 1], { x: 2 }), '[[a]]\nx = 1\n\n[[a]]\nx = 2\n'],
    ['sets a table key by key', '[t]\na = 1 # why\nb = 2\n', set(['t'], { a: 1, c: 3 }), '[t]\na = 1 # why\nc = 3\n'],
    ['removes a table and its subtables', 'a = 1\n\n[t]\nb = 2\n\n[t.u]\nc = 3\n\n[v]\n', remove(['t']), 'a = 1\n\n[v]\n'],
    ['leaves an emptied parent', 'a = 1\n\n[s.a]\nx = 1\n', remove(['s', 'a']), 'a = 1\n\n[s]\n'],
    ['moves tables', '[[a]]\nx = 1\n\n[[a]]\nx = 2\n', move(['a', 0], 1), '[[a]]\nx = 2\n\n[[a]]\nx = 1\n'],
    ['renames a table everywhere', '[agents.a]\n[agents.a.env]\n', rename(['agents', 'a'], 'b c'), '[agents."b c"]\n[agents."b c".env]\n'],
  ]);

  it('edits a very long prompt', () => {
    const prompt = 'word '.repeat(15_000);
    expect(edit('toml', `a = """${prompt}"""`, set(['a'], `${prompt}!`))).toBe(
      `a = """${prompt}!"""`,
    );
  });
});

describe('JSON with comments', () => {
  // prettier-ignore
  cases('jsonc', [
    ['adds after a comment', '{\n  "a": 1 // why\n}', set(['b'], 2), '{\n  "a": 1, // why\n  "b": 2\n}'],
    ['keeps a trailing comma', '{\n  "a": 1 /* why */,\n}', set(['b'], 2), '{\n  "a": 1 /* why */,\n  "b": 2,\n}'],
    ['removes the last key', '{\n  "a": 1, // why\n  "b": 2 // gone\n}', remove(['b']), '{\n  "a": 1 // why\n}'],
    ['fills an empty file', '// why', set(['a'], 1), '// why\n{\n  "a": 1\n}\n'],
  ]);
});

describe('YAML', () => {
  // prettier-ignore
  cases('yaml', [
    ['edits beside a flaw', 'a: b: c\nd: [x] # why\n', insert(['d', 1], 'y'), 'a: b: c\nd: [x, y] # why\n'],
    ['fills an empty file', '# why\n', set(['a'], 1), '# why\na: 1\n'],
    ['removes the last key', '# why\na: 1\n', remove(['a']), '# why\n{}\n'],
  ]);
});

// prettier-ignore
it.each([
  ['toml', 'a = ', set(['a'], 1), 'syntax error'],
  ['toml', 'a = 1', set(['a'], null), 'no empty value'],
  ['toml', 'a = 1\nb = 2', rename(['a'], 'b'), 'already'],
  ['toml', '[t]\na = 1', set(['t'], { a: '\ud800', b: 1e18 }), 'in the text'],
  ['markdown', '---\na: &t [x]\nb: *t\n---\n', insert(['a', 1], 'z'), '`&t`'],
  ['markdown', '---\na: 1\n---\n', set([BODY], '---\ntools: Bash\n---\n'), 'in the text'],
  ['markdown', 'x', set([BODY], 'x'.repeat(2 ** 20 + 1)), 'limit'],
])('refuses an edit to %s %j', (language, text, operation, reason) => {
  expect(() => edit(language, text, operation)).toThrow(EditError);
  expect(() => edit(language, text, operation)).toThrow(reason);
});
