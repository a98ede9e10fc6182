import fc from 'fast-check';
import picomatch from 'picomatch/posix';
import { describe, expect, it } from 'vitest';
import { covers, overlaps } from './algebra';

/** Every text of up to `length` of the letters. */
function textsOf(letters, length) {
  if (length === 0) return [''];
  const shorter = textsOf(letters, length - 1);
  return ['', ...letters.flatMap((letter) => shorter.map((text) => letter + text))];
}

const joined = (piece, maxLength, separator = '') =>
  fc.array(piece, { minLength: 1, maxLength }).map((pieces) => pieces.join(separator));

/** A final ` *` also matches the command without arguments. */
function commandMatcher(pattern) {
  const escaped = pattern.replace(/[.?{}]/g, '\\$&');
  const regex = new RegExp(`^${escaped.replaceAll('*', '.*').replace(/ \.\*$/, '( .*)?')}$`);
  return (command) => regex.test(command);
}

const commands = {
  tool: 'Bash',
  pattern: joined(fc.constantFrom('a', 'a', '*', ' *', ' a', '.', '/', './', '?'), 3).map((text) =>
    text.trim().replace(/\*+/g, '*'),
  ),
  subjects: textsOf(['a', ' ', '.', '/'], 4),
  matcher: commandMatcher,
};

const segment = joined(
  fc.constantFrom('a', 'b', '*', '*', '?', '{a,b}', '{a,a*}', '{a,a,b}', '[ab]', '[a*]'),
  2,
);

const paths = {
  tool: 'Edit',
  pattern: joined(fc.oneof(segment, segment, fc.constant('**')), 3, '/'),
  subjects: textsOf(['a', 'b', '/'], 5).filter((path) => !path.split('/').includes('')),
  // `a/**` is what lies inside `a`, and so is not `a`.
  matcher: (pattern) => picomatch(pattern.replace(/\/\*\*$/, '/**/*'), { strictSlashes: true }),
};

describe.each([commands, paths])('patterns of $tool', ({ tool, pattern, subjects, matcher }) => {
  it('cover only what they match, and overlap wherever both match', () => {
    const property = fc.property(pattern, pattern, (first, second) => {
      const [wide, narrow] = [`${tool}(${first})`, `${tool}(${second})`];
      const [inWide, inNarrow] = [matcher(first), matcher(second)];
      const matched = subjects.filter((subject) => inNarrow(subject));
      const shared = matched.filter((subject) => inWide(subject));
      if (covers(wide, narrow)) expect(shared).toEqual(matched);
      if (!overlaps(wide, narrow)) expect(shared).toEqual([]);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});
