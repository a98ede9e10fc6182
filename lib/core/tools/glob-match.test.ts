import fc from 'fast-check';
import picomatch from 'picomatch/posix';
import { expect, it } from 'vitest';
import { matchesGlob } from './glob-match';

const joined = (piece, separator) =>
  fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(separator));

it('agrees with picomatch', () => {
  const name = joined(fc.constantFrom('a', 'b*', '*c', '?', '{a,bc}', '[a-b]', '[^a]'), '');
  const glob = joined(fc.oneof(name, fc.constantFrom('*', '**')), '/').filter(
    (text) => !text.endsWith('**') && !text.includes('b**c'),
  );
  const path = joined(joined(fc.constantFrom('a', 'b', 'c'), ''), '/');
  const property = fc.property(glob, fc.array(path), (pattern, paths) => {
    const expected = picomatch(pattern, { dot: true });
    expect(paths.filter((one) => matchesGlob(pattern, one))).toEqual(
      paths.filter((one) => expected(one)),
    );
  });
  fc.assert(property, { numRuns: 300 });
});

it.each([
  ['app/(shop)/[id]/**', 'app/(shop)/[id]/a/.b', true],
  ['[!a].\\*', 'b.*', true],
  [`${'*a'.repeat(7)}*b`, 'a'.repeat(200), false],
  [`${'{?,?}'.repeat(60)}b`, 'a'.repeat(200), false],
  ['(a+)+b', 'a'.repeat(200), false],
  [`${'**/a/'.repeat(40)}b`, `${'a/'.repeat(200)}c`, false],
])('judges %s', (glob, path, expected) => expect(matchesGlob(glob, path)).toBe(expected));
