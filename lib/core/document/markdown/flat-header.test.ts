import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseFile } from '../parse';
import { serialize } from '../serialize';
import { readFlatHeader, writeFlatHeader } from './flat-header';

const WORDS = ['a', 'Read', 'e', 'E', 'y', 'No', 'off', 'null', 'True', 'NaN', 'x', '5', '0', '_'];
const SIGNS = [...' ,.;/()\'*+=!?-:#"[]{}&|>%@`\\\t\r~é', ': ', ' #', '---'];
const text = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...WORDS), weight: 3 }, fc.constantFrom(...SIGNS)), {
    maxLength: 4,
  })
  .map((parts) => parts.join(''));
const key = fc.oneof({ arbitrary: fc.constantFrom('name', 'tools', 'toString'), weight: 4 }, text);
const RUNS = 10_000;

it('reads a header as the YAML parser does, or leaves it alone', () => {
  let taken = 0;
  const lines = fc.array(fc.tuple(key, text), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(lines, (pairs) => {
      const header = pairs.map(([name, value]) => `${name}: ${value}\n`).join('');
      const fields = readFlatHeader(header);
      if (!fields) return;
      taken++;
      expect(fields).toEqual(parseFile(header, 'yaml')[0].value);
    }),
    { numRuns: RUNS },
  );
  expect(taken).toBeGreaterThan(RUNS / 20);
});

it('writes a header as the YAML printer does, or leaves it alone', () => {
  let taken = 0;
  const value = fc.oneof(text, fc.array(text, { maxLength: 2 }), fc.constant(undefined));
  fc.assert(
    fc.property(fc.dictionary(key, value, { minKeys: 1, maxKeys: 2 }), (fields) => {
      const header = writeFlatHeader(fields);
      if (!header) return;
      taken++;
      expect(header).toBe(serialize({ ...fields }, 'yaml'));
    }),
    { numRuns: RUNS },
  );
  expect(taken).toBeGreaterThan(RUNS / 20);
});

it.each(['tools: Read\ntools: Bash\n', 'tools: Read # Bash\n', 'tools: Read\n  Bash\n'])(
  'leaves %j to the parser',
  (header) => expect(readFlatHeader(header)).toBeUndefined(),
);
