import { expect, it } from 'vitest';
import { allowedByGroups, fileRegexOf } from './groups';

it.each([
  ['docs/**', ['docs/a.md', 'docs/b/..c'], ['docs/../src/a.ts', 'docs/b\\..\\..\\a', 'docs/..']],
  ['**/*.md', ['a.md', 'b/a.md'], ['../a.md', '/etc/a.md', 'C:\\a.md']],
  ['/docs/*', ['docs/a'], ['/docs/a', 'docs/b/a']],
  ['//tmp/**', ['/tmp/a'], ['tmp/a', '/tmp/../etc/a']],
  ['../notes/**', ['../notes/a'], ['../notes/../a', 'ab/notes/a']],
])('confines editing to %s', (scope, inside, outside) => {
  const regex = new RegExp(fileRegexOf(scope));
  expect([...inside, ...outside].filter((path) => regex.test(path))).toEqual(inside);
});

it('reads `fileRegex` as a limit on `edit` alone', () => {
  const options = { fileRegex: '\\.md$' };
  expect(
    allowedByGroups([
      ['read', options],
      ['command', options],
      ['edit', options],
    ]),
  ).toEqual(['Read', 'Grep', 'Glob', 'Bash', 'Edit(**/*.md)', 'Write(**/*.md)']);
});
