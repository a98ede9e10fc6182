import { expect, it } from 'vitest';
import { applyModelChanges, applyPlainChange } from './text-sync';

it('keeps a BOM and mixed line ends around an edit', () => {
  const at = (line, text) => ({
    range: { startLineNumber: line, startColumn: 2, endLineNumber: line, endColumn: 2 },
    text,
  });
  expect(
    applyModelChanges('\uFEFFa\r\nb\nc\r\n', [at(3, '3'), at(1, '1')], 'a1\r\nb\r\nc3\r\n'),
  ).toBe('\uFEFFa1\r\nb\nc3\r\n');
});

it.each([
  ['\uFEFFa\r\nb\nc\r\n', 'a\nb2\nc\n', '\uFEFFa\r\nb2\nc\r\n'],
  ['a\r\nb\r\n', 'a\nnew\nb\n', 'a\r\nnew\r\nb\r\n'],
  ['\uFEFFa\r\nb\r\n', 'ab\n', '\uFEFFab\r\n'],
  ['\uFEFFa', '1a', '\uFEFF1a'],
  ['a\n', '', ''],
])('changes only what was typed into a plain field that shows %j', (text, value, expected) => {
  expect(applyPlainChange(text, value)).toBe(expected);
});
