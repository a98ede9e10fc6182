import { expect, it } from 'vitest';
import { formatText, inOtherSyntax } from './reformat';

it('formats, keeping comments, line ends and documents', () => {
  expect(formatText('a:   [ x,z ] # why\r\nb:\r\n      - c\r\n---\r\nd:  1\r\n', 'yaml')).toBe(
    'a: [x, z] # why\r\nb:\r\n  - c\r\n---\r\nd: 1\r\n',
  );
  expect(formatText('{"a":1.0}', 'json')).toBe('{\n  "a": 1.0\n}\n');
});

it('switches several documents to JSON and back', () => {
  const text = 'a: [x]\n---\nb: |\n  One\n  Two\n';
  expect(inOtherSyntax(inOtherSyntax(text, 'yaml'), 'json')).toBe(text);
});

it('leaves broken text alone', () => {
  expect(() => formatText('a: [', 'yaml')).toThrow('syntax error');
});
