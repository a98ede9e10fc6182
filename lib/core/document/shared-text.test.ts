import fc from 'fast-check';
import { expect, it } from 'vitest';
import { temporaryCopy, withOneLineEnd } from './shared-text';

const texts = fc.string({ unit: fc.constantFrom('a', '😀', '\ud83d', ' ', '\t', '\r', '\n') });

it('ends any text with exactly one line end', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(withOneLineEnd(text)).toBe(`${text.trimEnd()}\n`);
    }),
  );
});

it('copies any text whole', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(temporaryCopy(text)).toBe(text);
    }),
  );
});
