import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { patchBetween } from './patch';

it('is applied by git, whatever the names and line ends', () => {
  const before = {
    'a.md': 'One\nTwo\n',
    'crlf.md': '\uFEFFOne\r\nTwo\r\n',
    'gone.md': 'Old\n',
    'same.md': 'Same',
    'ü "x" y.md': 'No end',
  };
  const after = {
    'a.md': 'One\n2\n',
    'crlf.md': '\uFEFFOne\r\n2\r\n',
    'new/a b.md': '-- New\n',
    'new/empty.md': '',
    'same.md': 'Same',
    'ü "x" y.md': 'Still none',
  };
  const { root, list, read } = project(before);
  const input = patchBetween(new Map(Object.entries(before)), new Map(Object.entries(after)));
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: root, input });
  expect(Object.fromEntries(list('.').map((path) => [path, read(path)]))).toEqual(after);
});
