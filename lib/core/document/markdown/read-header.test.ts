import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, parseDocument, visit } from 'yaml';
import { awkwardText, file } from '../testing/arbitraries';
import { readHeader } from './read-header';
import { splitMarkdown } from './split';

describe('fixing', () => {
  // prettier-ignore
  it.each([
    ['description: Use for: bugs #1\nmodel: x', { description: 'Use for: bugs #1', model: 'x' }],
    ['description: "Say "hi" first"', { description: 'Say "hi" first' }],
    ['description: "never closed\ntools: [Read]', { description: '"never closed', tools: ['Read'] }],
    ['description: A\nContext: b\nuser: c: d\nemoji: e', { description: 'A\nContext: b\nuser: c: d', emoji: 'e' }],
    ['description: |\n  One\nTwo\ntools: Read', { description: 'One\nTwo', tools: 'Read' }],
    ['description: a: b\n tools: Read', { description: 'a: b', tools: 'Read' }],
    ['name: a\ntools:Read, Grep', { name: 'a', tools: 'Read, Grep' }],
    ['tools:\n\t- Read\n\t- Grep', { tools: ['Read', 'Grep'] }],
    ['permission:\n  *: deny\n  bash:\n    git *: allow', { permission: { '*': 'deny', bash: { 'git *': 'allow' } } }],
    ['paths:\n  - **/*.ts\n  - src/*.js', { paths: ['**/*.ts', 'src/*.js'] }],
  ])('%j', (header, fields) => {
    const read = readHeader(`${header}\n`);
    expect(read.fields).toEqual(fields);
    expect(read.repairs).not.toEqual([]);
  });

  it('names the line in the file', () => {
    expect(readHeader('name: a\nglobs: *.ts\n', 2).repairs).toEqual([
      expect.stringMatching(/^Line 3: `globs`/),
    ]);
  });
});

describe('finding the header', () => {
  it.each([
    ['\n\n---\nname: a\n---\nBody', 'name: a\n'],
    ['--- \r\nname: a\r\n---\t\r\n\r\nBody', 'name: a\n'],
    ['```chatagent\n---\nname: a\n---\nBody\n```\n', 'name: a\n'],
    ['---\nname: a\n\nBody', 'name: a\n'],
    ['name: a\n---\nBody', 'name: a\n'],
    ['  ---\n  name: a\n  ---\nBody', '  name: a\n'],
    ['```yaml\nname: a\n```\nBody', 'name: a\n'],
    ['```yaml\n---\nname: a\n---\n```\nBody', 'name: a\n'],
    ['Body', undefined],
  ])('%j', (text, header) => {
    const split = splitMarkdown(text);
    expect([split.header, split.body]).toEqual([header, 'Body\n']);
  });

  it('does not take a rule in the prompt for the header’s end', () => {
    expect(splitMarkdown('---\nname: a\n\n# Job\nDo it.\n\n---\nMore').body).toBe(
      '# Job\nDo it.\n\n---\nMore\n',
    );
  });

  it('finds a header below a title', () => {
    expect(splitMarkdown('# Job\n\n---\nname: a\n---\nBody')).toMatchObject({
      header: 'name: a\n',
      body: '# Job\nBody\n',
    });
  });

  it('takes rules around prose for prose', () => {
    expect(splitMarkdown('---\nNote: hi\n---\nBody\n').body).toBe('---\nNote: hi\n---\nBody\n');
  });
});

/** An alias without an anchor is only found out when its value is asked for. */
function hasAlias(document) {
  let found = false;
  visit(document, { Alias: () => void (found = true) });
  return found;
}

describe('properties', () => {
  const lead = fc.constantFrom(
    '',
    'description: ',
    'tools:',
    'tools: ',
    '  ',
    '\t',
    '  - ',
    '<example>',
    '</example>',
    'user: ',
    '__proto__: ',
  );
  const mess = fc
    .array(fc.tuple(lead, awkwardText), { maxLength: 8 })
    .map((lines) => lines.map((line) => `${line.join('')}\n`).join(''));
  const valid = file
    .filter(({ syntax }) => syntax === 'yaml')
    .map(({ text }) => text.replace('\uFEFF', ''));

  it('never throws, and agrees with strict YAML wherever that parses', () => {
    let compared = 0;
    const property = fc.property(
      fc.oneof(mess, mess, valid, fc.string({ unit: 'binary' })),
      (text) => {
        splitMarkdown(`---\n${text}`);
        const { fields, repairs } = readHeader(text);
        const strict = parseDocument(text, { stringKeys: true });
        if (
          strict.errors.length > 0 ||
          strict.contents?.items?.[0]?.key === undefined ||
          hasAlias(strict)
        )
          return;
        compared++;
        expect([fields, repairs]).toEqual([
          parse(text, { stringKeys: true, logLevel: 'error' }),
          [],
        ]);
      },
    );
    fc.assert(property, { numRuns: 4000 });
    expect(compared).toBeGreaterThan(500);
  });

  it.each(['a: b: c\n', ' ', '<example>\n', '[', 'tools:\n', '"', ' \n'])(
    'finishes on 100,000 of %j',
    (piece) => {
      const { repairs, failure } = readHeader(
        `description: x: y\nhooks:\n${piece.repeat(100_000)}z`,
      );
      expect(failure ?? repairs[0]).toEqual(expect.any(String));
    },
  );
});
