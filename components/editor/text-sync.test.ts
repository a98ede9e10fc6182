import { expect, it } from 'vitest';
import { applyModelChanges } from './text-sync';

it('keeps a BOM and mixed line ends around an edit', () => {
  const at = (line, text) => ({
    range: { startLineNumber: line, startColumn: 2, endLineNumber: line, endColumn: 2 },
    text,
  });
  expect(
    applyModelChanges('\uFEFFa\r\nb\nc\r\n', [at(3, '3'), at(1, '1')], 'a1\r\nb\r\nc3\r\n'),
  ).toBe('\uFEFFa1\r\nb\nc3\r\n');
});
